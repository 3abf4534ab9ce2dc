#include "viewer/files/gltf_parts.hpp"
#include "viewer/scene/normals.hpp"

#include <numeric>

namespace viewer {
namespace {

std::vector<std::uint32_t> readIndices(const tinygltf::Model& model, int accessor,
                                       std::size_t vertexCount) {
    std::vector<std::uint32_t> indices;
    if (accessor < 0) {
        indices.resize(vertexCount);
        std::iota(indices.begin(), indices.end(), 0);
        return indices;
    }
    for (const glm::dvec4& element : readAccessor(model, accessor)) {
        if (element.x < 0 || element.x >= static_cast<double>(vertexCount)) {
            throw std::runtime_error("vertex index " + std::to_string(std::llround(element.x)) +
                                     " is out of range; there are " + std::to_string(vertexCount));
        }
        indices.push_back(static_cast<std::uint32_t>(element.x));
    }
    return indices;
}

std::vector<std::uint32_t> asTriangles(std::vector<std::uint32_t> indices, int mode) {
    if (mode == TINYGLTF_MODE_TRIANGLES) {
        if (indices.size() % 3 != 0) {
            throw std::runtime_error(std::to_string(indices.size()) +
                                     " corners do not make whole triangles");
        }
        return indices;
    }
    std::vector<std::uint32_t> triangles;
    for (std::size_t i = 0; i + 2 < indices.size(); ++i) {
        if (mode == TINYGLTF_MODE_TRIANGLE_FAN) {
            triangles.insert(triangles.end(), {indices[0], indices[i + 1], indices[i + 2]});
        } else if (mode == TINYGLTF_MODE_TRIANGLE_STRIP) {
            triangles.insert(triangles.end(),
                             {indices[i], indices[i + 1 + i % 2], indices[i + 2 - i % 2]});
        }
    }
    return triangles;
}

} // namespace

Mesh readPrimitive(const tinygltf::Model& model, const tinygltf::Primitive& primitive) {
    Mesh mesh;
    const auto read = [&](const std::string& attribute, void (*store)(Vertex&, glm::vec4)) {
        const auto found = primitive.attributes.find(attribute);
        if (found == primitive.attributes.end()) {
            return false;
        }
        const std::vector<glm::dvec4> values = readAccessor(model, found->second);
        if (attribute == "POSITION") {
            mesh.vertices.resize(values.size());
        } else if (values.size() != mesh.vertices.size()) {
            throw std::runtime_error(attribute + " and POSITION differ in length");
        }
        for (std::size_t i = 0; i < values.size(); ++i) {
            store(mesh.vertices[i], values[i]);
        }
        return true;
    };
    if (!read("POSITION", [](Vertex& to, glm::vec4 value) { to.position = value; })) {
        return mesh;
    }
    read("TEXCOORD_0", [](Vertex& to, glm::vec4 uv) { to.uv = {uv.x, uv.y, uv.x, uv.y}; });
    read("TEXCOORD_1", [](Vertex& to, glm::vec4 uv) { to.uv = {to.uv.x, to.uv.y, uv.x, uv.y}; });
    read("COLOR_0", [](Vertex& to, glm::vec4 value) { to.color = value; });
    mesh.indices =
        asTriangles(readIndices(model, primitive.indices, mesh.vertices.size()), primitive.mode);
    if (read("NORMAL", [](Vertex& to, glm::vec4 value) { to.normal = value; })) {
        read("TANGENT", [](Vertex& to, glm::vec4 value) { to.tangent = value; });
    } else {
        makeNormals(mesh, 0); // glTF asks for flat ones
    }
    return mesh;
}

} // namespace viewer
