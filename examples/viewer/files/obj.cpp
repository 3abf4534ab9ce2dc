#include "viewer/files/formats.hpp"
#include "viewer/files/obj_materials.hpp"
#include "viewer/files/obj_text.hpp"
#include "viewer/scene/normals.hpp"

#include <chiaro/srgb.hpp>

#include <algorithm>
#include <sstream>

namespace viewer {
namespace {

constexpr float crease = glm::radians(50.f);

/// The triangles of one shape that share a material.
struct Part {
    Mesh mesh;
    std::vector<unsigned> groups;
};

template <int size>
glm::vec<size, float> element(const std::vector<float>& values, int index, const char* kind) {
    const std::size_t count = values.size() / size;
    if (index < 0 || static_cast<std::size_t>(index) >= count) {
        throw std::runtime_error("a face has a " + std::string(kind) +
                                 " index out of range; there are " + std::to_string(count));
    }
    glm::vec<size, float> result;
    std::copy_n(values.begin() + std::ptrdiff_t{size} * index, size, &result.x);
    return result;
}

Vertex vertexOf(const tinyobj::attrib_t& data, const tinyobj::index_t& index) {
    constexpr int absent = -1;
    Vertex vertex{.position = element<3>(data.vertices, index.vertex_index, "vertex")};
    if (index.normal_index != absent) {
        vertex.normal = element<3>(data.normals, index.normal_index, "normal");
    }
    if (index.texcoord_index != absent) {
        const glm::vec2 uv = element<2>(data.texcoords, index.texcoord_index, "texture");
        vertex.uv = {uv.x, 1 - uv.y, 0, 0};
    }
    if (!data.colors.empty()) {
        vertex.color = {chiaro::srgbToLinear(element<3>(data.colors, index.vertex_index, "colour")),
                        1};
    }
    return vertex;
}

/// Winds the triangle the way that its normals face, so that its front is lit as its front.
void addTriangle(Mesh& mesh, const tinyobj::attrib_t& data,
                 std::span<const tinyobj::index_t> corners) {
    glm::dvec3 normals(0);
    for (const tinyobj::index_t& corner : corners) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        normals += mesh.vertices.emplace_back(vertexOf(data, corner)).normal;
    }
    if (glm::dot(normals, mesh.areaNormal(mesh.triangleCount() - 1)) < 0) {
        std::reverse(mesh.indices.end() - 2, mesh.indices.end());
    }
}

void addShape(Scene& scene, const tinyobj::attrib_t& data, const tinyobj::mesh_t& shape,
              ObjMaterials& materials, const std::function<void()>& onTriangle) {
    std::map<int, Part> parts;
    std::map<int, std::size_t> triangleCounts;
    for (const int material : shape.material_ids) {
        ++triangleCounts[material];
    }
    for (const auto& [material, count] : triangleCounts) {
        parts[material].mesh.vertices.reserve(3 * count);
    }
    for (std::size_t face = 0; face < shape.material_ids.size(); ++face) {
        Part& part = parts[shape.material_ids[face]];
        addTriangle(part.mesh, data, std::span(shape.indices).subspan(3 * face, 3));
        part.groups.push_back(shape.smoothing_group_ids[face]);
        onTriangle();
    }
    const bool hasGroups =
        std::ranges::any_of(shape.smoothing_group_ids, [](unsigned group) { return group != 0; });
    for (auto& [material, part] : parts) {
        makeNormals(part.mesh, crease,
                    std::span(part.groups).first(hasGroups ? part.groups.size() : 0));
        scene.add(Object{scene.add(std::move(part.mesh)), materials.use(material)});
    }
}

/// tinyobjloader drops some faulty faces with no more than a remark.
void heedRemarks(Scene& scene, const std::string& remarks) {
    std::istringstream lines(remarks);
    for (std::string line; std::getline(lines, line);) {
        if (line.find("out of bounds") != std::string::npos ||
            line.find("invalid vertex index") != std::string::npos) {
            throw std::runtime_error("a face has an index out of range");
        }
        if (const std::size_t name = line.find("[ '"); name != std::string::npos) {
            const std::size_t end = line.rfind("' ]");
            scene.warn("material \"" + originalName(line.substr(name + 3, end - name - 3)) +
                       "\" is missing");
        }
    }
}

} // namespace

FileScene readObj(const fs::path& path, const Progress& progress) {
    Scene scene;
    ObjMaterials materials(scene, progress);
    const ObjText text = tidyObjText(readText(path), progress);
    for (const std::string& names : text.libraries) {
        materials.readLibraries(path.parent_path(), names);
    }

    progress("Parsing", 0);
    tinyobj::attrib_t data;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> unused;
    std::string remarks;
    std::string error;
    // An mtllib makes the parser ask for the materials, which are read already.
    std::istringstream statements("mtllib all\n" + text.statements);
    if (!tinyobj::LoadObj(&data, &shapes, &unused, &remarks, &error, &statements, &materials, true,
                          false)) {
        throw std::runtime_error("an index is 0 or out of range; OBJ counts from 1");
    }
    heedRemarks(scene, remarks);

    constexpr std::size_t trianglesPerReport = 50'000;
    std::size_t done = 0;
    std::size_t all = 0;
    for (const tinyobj::shape_t& shape : shapes) {
        all += shape.mesh.material_ids.size();
    }
    for (const tinyobj::shape_t& shape : shapes) {
        addShape(scene, data, shape.mesh, materials, [&] {
            if (++done % trianglesPerReport == 0) {
                progress("Making meshes", share(done, all));
            }
        });
    }
    progress("Decoding textures", 0);
    materials.decodeTextures();
    return {std::move(scene)};
}

} // namespace viewer
