#include "viewer/files/formats.hpp"
#include "viewer/files/obj_colors.hpp"
#include "viewer/files/obj_materials.hpp"
#include "viewer/files/obj_text.hpp"
#include "viewer/files/origin.hpp"
#include "viewer/scene/normals.hpp"
#include "viewer/scene/polygon.hpp"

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
glm::vec<size, double> element(const std::vector<double>& values, int index, const char* kind) {
    const std::size_t count = values.size() / size;
    if (index < 0 || static_cast<std::size_t>(index) >= count) {
        throw std::runtime_error("a face has a " + std::string(kind) +
                                 " index out of range; there are " + std::to_string(count));
    }
    glm::vec<size, double> result;
    std::copy_n(values.begin() + std::ptrdiff_t{size} * index, size, &result.x);
    return result;
}

/// Of the vertices that faces use.
glm::dvec3 originOf(const tinyobj::attrib_t& data, const std::vector<tinyobj::shape_t>& shapes) {
    OriginFinder finder;
    for (const tinyobj::shape_t& shape : shapes) {
        for (const tinyobj::index_t& corner : shape.mesh.indices) {
            finder.add(element<3>(data.vertices, corner.vertex_index, "vertex"));
        }
    }
    return finder.origin();
}

Vertex vertexOf(const tinyobj::attrib_t& data, const tinyobj::index_t& index, glm::dvec3 origin) {
    constexpr int absent = -1;
    Vertex vertex{.position = element<3>(data.vertices, index.vertex_index, "vertex") - origin};
    if (index.normal_index != absent) {
        vertex.normal = element<3>(data.normals, index.normal_index, "normal");
    }
    if (index.texcoord_index != absent) {
        const glm::vec2 uv = element<2>(data.texcoords, index.texcoord_index, "texture");
        vertex.uv = {uv.x, 1 - uv.y, 0, 0};
    }
    if (!data.colors.empty()) {
        const glm::vec3 color = element<3>(data.colors, index.vertex_index, "colour");
        vertex.color = {chiaro::srgbToLinear(color), 1};
    }
    return vertex;
}

/// Winds each triangle the way that its normals face, so that its front is lit as its front.
void addFace(Part& part, std::span<const Vertex> polygon, unsigned group) {
    Mesh& mesh = part.mesh;
    const std::vector<Vertex> corners = triangulate(polygon);
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        glm::dvec3 normals(0);
        for (const Vertex& corner : std::span(corners).subspan(first, 3)) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            normals += mesh.vertices.emplace_back(corner).normal;
        }
        if (glm::dot(normals, mesh.areaNormal(mesh.triangleCount() - 1)) < 0) {
            std::reverse(mesh.indices.end() - 2, mesh.indices.end());
        }
        part.groups.push_back(group);
    }
}

void addShape(Scene& scene, const tinyobj::attrib_t& data, const tinyobj::mesh_t& shape,
              ObjMaterials& materials, const std::function<std::size_t()>& nextFaceSize) {
    std::map<int, Part> parts;
    std::vector<Vertex> polygon;
    std::size_t corner = 0;
    for (std::size_t face = 0; face < shape.material_ids.size(); ++face) {
        polygon.resize(nextFaceSize());
        for (Vertex& vertex : polygon) {
            vertex = vertexOf(data, shape.indices.at(corner++), scene.origin);
        }
        addFace(parts[shape.material_ids[face]], polygon, shape.smoothing_group_ids[face]);
    }
    const bool hasGroups =
        std::ranges::any_of(shape.smoothing_group_ids, [](unsigned group) { return group != 0; });
    for (auto& [material, part] : parts) {
        if (!part.groups.empty()) {
            makeNormals(part.mesh, crease,
                        std::span(part.groups).first(hasGroups ? part.groups.size() : 0));
            scene.add(Object{scene.add(std::move(part.mesh)), materials.use(material)});
        }
    }
}

/// tinyobjloader tells of these only in its remarks.
void warnOfMissingMaterials(Scene& scene, const std::string& remarks) {
    std::istringstream lines(remarks);
    for (std::string line; std::getline(lines, line);) {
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
    const bool triangulates = false; // it fills in the hollows of concave faces
    const bool hasColors = std::ranges::count(text.hasColor, true) > 0;
    if (!tinyobj::LoadObj(&data, &shapes, &unused, &remarks, &error, &statements, &materials,
                          triangulates, hasColors)) {
        throw std::runtime_error("an index is 0 or out of range; OBJ counts from 1");
    }
    warnOfMissingMaterials(scene, remarks);
    normalizeColors(data.colors, text.hasColor);
    scene.origin = originOf(data, shapes);

    constexpr std::size_t facesPerReport = 50'000;
    std::size_t done = 0;
    for (const tinyobj::shape_t& shape : shapes) {
        addShape(scene, data, shape.mesh, materials, [&] {
            if ((done + 1) % facesPerReport == 0) {
                progress("Making meshes", share(done, text.faceSizes.size()));
            }
            return text.faceSizes.at(done++);
        });
    }
    progress("Decoding textures", 0);
    materials.decodeTextures();
    return {std::move(scene)};
}

} // namespace viewer
