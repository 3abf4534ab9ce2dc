#include "viewer/files/gltf_pose.hpp"

#include <climits>

namespace viewer {
namespace {

std::vector<glm::dvec4> readPerVertex(const tinygltf::Model& model,
                                      const tinygltf::Primitive& primitive, const std::string& name,
                                      int accessor) {
    std::vector<glm::dvec4> values = readAccessor(model, accessor);
    if (values.size() !=
        item(model.accessors, primitive.attributes.at("POSITION"), "accessor").count) {
        throw std::runtime_error(name + " and POSITION differ in length");
    }
    return values;
}

std::vector<glm::dmat4> jointMatrices(const tinygltf::Model& model, const tinygltf::Skin& skin,
                                      const Placements& joints) {
    const std::vector<glm::dmat4> inverseBinds =
        skin.inverseBindMatrices < 0 ? std::vector(skin.joints.size(), glm::dmat4(1))
                                     : readMatrices(model, skin.inverseBindMatrices);
    std::vector<glm::dmat4> matrices;
    for (const int joint : skin.joints) {
        if (!joints.contains(joint)) {
            throw std::runtime_error("a skin's node " + std::to_string(joint) + " is out of range");
        }
        const auto index = static_cast<int>(matrices.size());
        matrices.push_back(joints.at(joint).transform *
                           item(inverseBinds, index, "inverse bind matrix"));
    }
    return matrices;
}

} // namespace

Pose poseOf(const tinygltf::Model& model, const tinygltf::Node& node, const Placements& joints) {
    Pose pose{node.weights.empty() ? item(model.meshes, node.mesh, "mesh").weights : node.weights};
    if (node.skin != -1) {
        pose.joints = jointMatrices(model, item(model.skins, node.skin, "skin"), joints);
    }
    return pose;
}

std::vector<glm::dvec4> readAttribute(const tinygltf::Model& model,
                                      const tinygltf::Primitive& primitive, const std::string& name,
                                      const Pose& pose) {
    if (!primitive.attributes.contains(name) || !primitive.attributes.contains("POSITION")) {
        return {};
    }
    std::vector<glm::dvec4> values =
        readPerVertex(model, primitive, name, primitive.attributes.at(name));
    for (std::size_t i = 0; i < std::min(primitive.targets.size(), pose.morphWeights.size()); ++i) {
        const double weight = pose.morphWeights[i];
        if (weight != 0 && primitive.targets[i].contains(name)) {
            const std::vector<glm::dvec4> shifts = readPerVertex(
                model, primitive, "a morph target's " + name, primitive.targets[i].at(name));
            for (std::size_t vertex = 0; vertex < values.size(); ++vertex) {
                values[vertex] += glm::dvec4(weight * glm::dvec3(shifts[vertex]), 0);
            }
        }
    }
    return values;
}

std::vector<glm::dmat4> skinMatrices(const tinygltf::Model& model,
                                     const tinygltf::Primitive& primitive, const Pose& pose) {
    std::vector<glm::dmat4> matrices;
    for (int set = 0; !pose.joints.empty(); ++set) {
        const auto joints = readAttribute(model, primitive, "JOINTS_" + std::to_string(set), {});
        const auto weights = readAttribute(model, primitive, "WEIGHTS_" + std::to_string(set), {});
        if (joints.empty() || weights.empty()) {
            break;
        }
        matrices.resize(joints.size(), glm::dmat4(0));
        for (std::size_t vertex = 0; vertex < joints.size(); ++vertex) {
            for (int i = 0; i < 4; ++i) {
                if (const double weight = weights[vertex][i]; weight != 0) {
                    const double joint = glm::clamp<double>(joints[vertex][i], -1, INT_MAX);
                    matrices[vertex] +=
                        weight * item(pose.joints, static_cast<int>(joint), "joint");
                }
            }
        }
    }
    // The last element is the sum of the weights, which rounding leaves a little off 1.
    for (glm::dmat4& matrix : matrices) {
        matrix = matrix[3][3] > 0 ? matrix / matrix[3][3] : glm::dmat4(1);
    }
    return matrices;
}

} // namespace viewer
