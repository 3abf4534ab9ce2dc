#pragma once

#include "viewer/files/gltf_nodes.hpp"

namespace viewer {

/// What a node does to the shape of its mesh, as the file stands with no animation playing.
struct Pose {
    std::vector<double> morphWeights{};
    std::vector<glm::dmat4> joints{}; ///< From the mesh to the world. Empty with no skin.
};

/// `joints` has every node that a skin may name.
[[nodiscard]] Pose poseOf(const tinygltf::Model& model, const tinygltf::Node& node,
                          const Placements& joints);

/// An attribute with the morph targets added. Empty if the primitive lacks it.
[[nodiscard]] std::vector<glm::dvec4> readAttribute(const tinygltf::Model& model,
                                                    const tinygltf::Primitive& primitive,
                                                    const std::string& name, const Pose& pose);

/// For each vertex, the blend of its joints' matrices. Empty with no skin.
[[nodiscard]] std::vector<glm::dmat4>
skinMatrices(const tinygltf::Model& model, const tinygltf::Primitive& primitive, const Pose& pose);

} // namespace viewer
