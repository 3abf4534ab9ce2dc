#include "viewer/files/gltf_parts.hpp"
#include "viewer/files/origin.hpp"
#include "viewer/scene/normals.hpp"

#include <chiaro/surface.hpp>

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

/// Moves normals, tangents and winding as `matrices` have moved the positions.
void turnWithSkin(Mesh& mesh, const std::vector<glm::dmat4>& matrices) {
    for (std::size_t i = 0; i < matrices.size(); ++i) {
        Vertex& vertex = mesh.vertices[i];
        vertex.normal = chiaro::normalMatrix(glm::mat4(matrices[i])) * vertex.normal;
        vertex.tangent = chiaro::transformTangent(glm::mat4(matrices[i]), vertex.tangent);
    }
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        if (glm::determinant(matrices[mesh.indices[first]]) < 0) {
            std::swap(mesh.indices[first + 1], mesh.indices[first + 2]);
        }
    }
}

glm::dvec3 originOf(const std::vector<glm::dvec4>& positions,
                    const std::vector<std::uint32_t>& indices) {
    OriginFinder finder;
    for (const std::uint32_t index : indices) {
        finder.add(positions[index]);
    }
    return finder.origin();
}

} // namespace

Primitive readPrimitive(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                        const Pose& pose) {
    std::vector<glm::dvec4> positions = readAttribute(model, primitive, "POSITION", pose);
    if (positions.empty()) {
        return {};
    }
    const std::vector<glm::dmat4> skin = skinMatrices(model, primitive, pose);
    for (std::size_t i = 0; i < skin.size(); ++i) {
        positions[i] = skin[i] * positions[i];
    }
    Mesh mesh{std::vector<Vertex>(positions.size()),
              asTriangles(readIndices(model, primitive.indices, positions.size()), primitive.mode)};
    const glm::dvec3 origin = originOf(positions, mesh.indices);
    for (std::size_t i = 0; i < positions.size(); ++i) {
        mesh.vertices[i].position = glm::dvec3(positions[i]) - origin;
    }

    const auto read = [&](const std::string& attribute, void (*store)(Vertex&, glm::vec4)) {
        const std::vector<glm::dvec4> values = readAttribute(model, primitive, attribute, pose);
        for (std::size_t i = 0; i < values.size(); ++i) {
            store(mesh.vertices[i], values[i]);
        }
        return !values.empty();
    };
    read("TEXCOORD_0", [](Vertex& to, glm::vec4 uv) { to.uv = {uv.x, uv.y, uv.x, uv.y}; });
    read("TEXCOORD_1", [](Vertex& to, glm::vec4 uv) { to.uv = {to.uv.x, to.uv.y, uv.x, uv.y}; });
    read("COLOR_0", [](Vertex& to, glm::vec4 value) { to.color = value; });
    const bool hasNormals = read("NORMAL", [](Vertex& to, glm::vec4 value) { to.normal = value; });
    if (hasNormals) {
        read("TANGENT", [](Vertex& to, glm::vec4 value) { to.tangent = value; });
    }
    if (!skin.empty()) {
        turnWithSkin(mesh, skin);
    }
    if (!hasNormals) {
        makeNormals(mesh, 0); // glTF asks for flat ones
    }
    return {std::move(mesh), origin};
}

void transformTangents(Mesh& mesh, const glm::mat3& uvTransform) {
    const glm::mat2 linear(uvTransform);
    const float mirror = glm::sign(glm::determinant(linear));
    if (mirror == 0) {
        return;
    }
    // The way that the map's rows run, in the mesh's own u and v.
    const glm::vec2 along = glm::normalize(glm::inverse(linear)[0]);
    for (Vertex& vertex : mesh.vertices) {
        const glm::vec3 alongU(vertex.tangent);
        const glm::vec3 alongV = glm::cross(alongU, vertex.normal) * vertex.tangent.w /
                                 std::max(glm::length(vertex.normal), FLT_MIN);
        vertex.tangent = {alongU * along.x + alongV * along.y, vertex.tangent.w * mirror};
    }
}

} // namespace viewer
