#include "viewer/render/gpu_scene.hpp"

#include "viewer/scene/coverage.hpp"
#include "viewer/scene/triangle_order.hpp"

#include <algorithm>
#include <stdexcept>

namespace viewer {
namespace {

constexpr GLsizei indicesPerRun = 3 * 128;

bool holdsColors(Map map) {
    return map == Map::Base || map == Map::Emission || map == Map::Specular;
}

template <class T>
void fill(GLenum target, GLuint buffer, const std::vector<T>& items) {
    glBindBuffer(target, buffer);
    glBufferData(target, std::ssize(items) * static_cast<GLsizeiptr>(sizeof(T)), items.data(),
                 GL_STATIC_DRAW);
}

void upload(GLuint texture, const Image& image, bool isSrgb, std::optional<float> cutoff) {
    GLint longest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest);
    if (image.size.x > longest || image.size.y > longest) {
        throw std::runtime_error("a texture is over this driver's limit of " +
                                 std::to_string(longest) + " pixels on a side");
    }
    glBindTexture(GL_TEXTURE_2D, texture);
    GLint level = 0;
    const auto addLevel = [&](const Image& texels) {
        glTexImage2D(GL_TEXTURE_2D, level++, isSrgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, texels.size.x,
                     texels.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.texels.data());
    };
    addLevel(image);
    if (cutoff) {
        std::ranges::for_each(coverageMipmaps(image, *cutoff), addLevel);
    } else {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

} // namespace

GpuScene::GpuMesh::GpuMesh(const Mesh& mesh) : count(static_cast<GLsizei>(mesh.indices.size())) {
    glBindVertexArray(layout);
    fill(GL_ARRAY_BUFFER, vertices, mesh.vertices);
    fill(GL_ELEMENT_ARRAY_BUFFER, indices, mesh.indices);
    const auto attribute = [](GLuint location, GLint floats, std::size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                              reinterpret_cast<const void*>(offset));
    };
    attribute(0, 3, offsetof(Vertex, position));
    attribute(1, 3, offsetof(Vertex, normal));
    attribute(2, 4, offsetof(Vertex, tangent));
    attribute(3, 4, offsetof(Vertex, uv));
    attribute(4, 4, offsetof(Vertex, color));

    runs.resize((mesh.indices.size() + indicesPerRun - 1) / indicesPerRun);
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        runs[i / indicesPerRun].add(mesh.vertices[mesh.indices[i]].position);
    }
}

void GpuScene::GpuMesh::bind(GLuint order) const {
    glBindVertexArray(layout);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, order);
}

GpuScene::GpuScene(const Scene& scene) : meshes_(scene.meshes.begin(), scene.meshes.end()) {
    for (const Material& material : scene.materials) {
        bindMaps(scene, material);
    }
    if (glGetError() == GL_OUT_OF_MEMORY) {
        throw std::runtime_error("the scene does not fit in the GPU's memory");
    }
}

GLuint GpuScene::textureOf(const Scene& scene, const Material& material, Map map) {
    const std::size_t image = material.maps.at(map).image;
    const auto cutoff =
        material.isCutBy(map)
            ? std::optional(material.alphaCutoff / std::max(material.lit.alpha, FLT_MIN))
            : std::nullopt;
    const auto [entry, isNew] = textures_.try_emplace({image, holdsColors(map), cutoff});
    if (isNew) {
        upload(entry->second, scene.images[image], holdsColors(map), cutoff);
    }
    return entry->second;
}

void GpuScene::bindMaps(const Scene& scene, const Material& material) {
    for (const auto& [map, texture] : material.maps) {
        glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(map));
        glBindTexture(GL_TEXTURE_2D, textureOf(scene, material, map));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, texture.wrapS);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, texture.wrapT);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        material.isCutBy(map) ? GL_LINEAR_MIPMAP_LINEAR : texture.minFilter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, texture.magFilter);
    }
    glActiveTexture(GL_TEXTURE0);
}

void GpuScene::drawMesh(std::size_t index) const {
    meshes_[index].bind(meshes_[index].indices);
    glDrawElements(GL_TRIANGLES, meshes_[index].count, GL_UNSIGNED_INT, nullptr);
}

void GpuScene::drawFarToNear(const Scene& scene, std::size_t index, const glm::mat4& toClip) {
    // Rounded to about 15 degrees, one order serves many frames and many copies of the mesh.
    constexpr std::size_t mostOrders = 32;
    const glm::vec3 deeper(toClip[0].z, toClip[1].z, toClip[2].z);
    const glm::vec3 away = glm::round(4.f * deeper / std::max(glm::length(deeper), FLT_MIN));
    const std::array key{away.x, away.y, away.z};
    GpuMesh& mesh = meshes_[index];
    if (mesh.sorted.size() == mostOrders && !mesh.sorted.contains(key)) {
        mesh.sorted.erase(mesh.sorted.begin());
    }
    const auto [order, isNew] = mesh.sorted.try_emplace(key);
    mesh.bind(order->second);
    if (isNew) {
        fill(GL_ELEMENT_ARRAY_BUFFER, order->second, farToNear(scene.meshes[index], away));
    }
    glDrawElements(GL_TRIANGLES, mesh.count, GL_UNSIGNED_INT, nullptr);
}

void GpuScene::drawPartsInView(std::size_t index, const glm::mat4& toClip) const {
    const GpuMesh& mesh = meshes_[index];
    const auto isHidden = [&toClip](const Bounds& run) { return run.isOutside(toClip); };
    const auto indexAt = [&mesh](auto run) {
        return std::min(static_cast<GLsizei>(run - mesh.runs.begin()) * indicesPerRun, mesh.count);
    };
    mesh.bind(mesh.indices);
    const auto last = mesh.runs.end();
    for (auto first = std::find_if_not(mesh.runs.begin(), last, isHidden); first != last;) {
        const auto end = std::find_if(first, last, isHidden);
        glDrawElements(GL_TRIANGLES, indexAt(end) - indexAt(first), GL_UNSIGNED_INT,
                       reinterpret_cast<const void*>(indexAt(first) * sizeof(std::uint32_t)));
        first = std::find_if_not(end, last, isHidden);
    }
}

} // namespace viewer
