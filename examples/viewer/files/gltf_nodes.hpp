#pragma once

#include "viewer/files/gltf_data.hpp"

namespace viewer {

/// Where a node is in the world. Doubles hold the translations of a model placed on a map.
struct Placement {
    glm::dmat4 transform{1};
    /// Of unit length, for lights and cameras, which a scale moves but cannot flatten.
    glm::dmat3 axes{1};
    bool visible = true;
};

/// By the node's index.
using Placements = std::map<int, Placement>;

/// Of the nodes in the file's default scene, or of all if it has none.
[[nodiscard]] Placements placeScene(const tinygltf::Model& model);

[[nodiscard]] Placements placeAllNodes(const tinygltf::Model& model);

} // namespace viewer
