#include "viewer/files/gltf_nodes.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <set>

namespace viewer {
namespace {

glm::dmat3 unitColumns(const glm::dmat3& axes) {
    return {glm::normalize(axes[0]), glm::normalize(axes[1]), glm::normalize(axes[2])};
}

/// One axis that a scale of 0 took away follows from the others. With more gone, so is the turn.
glm::dmat3 axesOf(glm::dmat3 matrix) {
    for (int axis = 0; axis < 3; ++axis) {
        if (matrix[axis] == glm::dvec3(0)) {
            matrix[axis] = glm::cross(matrix[(axis + 1) % 3], matrix[(axis + 2) % 3]);
        }
    }
    return glm::determinant(matrix) == 0 ? glm::dmat3(1) : matrix;
}

Placement withinParent(const tinygltf::Node& node) {
    const tinygltf::Value flag = extensionValue(node.extensions, "KHR_node_visibility", "visible");
    const bool visible = !flag.IsBool() || flag.Get<bool>();
    if (!node.matrix.empty()) {
        if (node.matrix.size() != 16) {
            throw std::runtime_error("a node's matrix needs 16 numbers");
        }
        const glm::dmat4 matrix = glm::make_mat4(node.matrix.data());
        return {matrix, axesOf(glm::dmat3(matrix)), visible};
    }
    const glm::dvec4 turn = vectorOf(node.rotation, glm::dvec4(0, 0, 0, 1));
    const glm::dmat4 rotation =
        glm::mat4_cast(glm::normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z)));
    const glm::dvec3 scale = vectorOf(node.scale, glm::dvec3(1));
    const glm::dvec3 signs = 2.0 * glm::step(0.0, scale) - 1.0;
    return {glm::translate(glm::dmat4(1), vectorOf(node.translation, glm::dvec3(0))) *
                glm::scale(rotation, scale),
            glm::dmat3(glm::scale(rotation, scale.x * scale.y * scale.z == 0 ? signs : scale)),
            visible};
}

Placements placeTrees(const tinygltf::Model& model, const std::vector<int>& roots) {
    std::vector<std::pair<int, Placement>> waiting; // each with its parent's placement
    waiting.reserve(roots.size());
    for (const int root : roots) {
        waiting.emplace_back(root, Placement{});
    }
    Placements placed;
    while (!waiting.empty()) {
        const auto [index, parent] = waiting.back();
        waiting.pop_back();
        const tinygltf::Node& node = item(model.nodes, index, "node");
        const Placement local = withinParent(node);
        const Placement world{parent.transform * local.transform, parent.axes * local.axes,
                              parent.visible && local.visible};
        if (!placed
                 .emplace(index, Placement{world.transform, unitColumns(world.axes), world.visible})
                 .second) {
            throw std::runtime_error("node " + std::to_string(index) +
                                     " has two parents or is its own ancestor");
        }
        for (const int child : node.children) {
            waiting.emplace_back(child, world);
        }
    }
    return placed;
}

} // namespace

Placements placeScene(const tinygltf::Model& model) {
    if (model.scenes.empty()) {
        return placeAllNodes(model);
    }
    return placeTrees(model, item(model.scenes, std::max(model.defaultScene, 0), "scene").nodes);
}

Placements placeAllNodes(const tinygltf::Model& model) {
    std::set<int> children;
    for (const tinygltf::Node& node : model.nodes) {
        children.insert(node.children.begin(), node.children.end());
    }
    std::vector<int> roots;
    for (int index = 0; index < std::ssize(model.nodes); ++index) {
        if (!children.contains(index)) {
            roots.push_back(index);
        }
    }
    return placeTrees(model, roots);
}

} // namespace viewer
