#include "viewer/render/geometry.hpp"

#include <chiaro/surface.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace viewer {
namespace {

bool isIn(Layer layer, const Material& material) {
    if (material.alpha == Alpha::Blend) {
        return layer == Layer::Blended || layer == Layer::All;
    }
    if (layer == Layer::Blended) {
        return material.isCutBy(Map::Base) || material.isCutBy(Map::Opacity);
    }
    return !(layer == Layer::Casters && material.unlit);
}

Material clayOf(const Material& material) {
    Material clay{.lit = pbrMaterial(glm::vec3(material.unlit ? 0 : 1), 0, 1),
                  .doubleSided = material.doubleSided,
                  .unlit = material.unlit};
    clay.lit.model = material.lit.model;
    return clay;
}

std::vector<std::size_t> objectsToDraw(const Scene& scene, const Drawing& drawing) {
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        const Object& object = scene.objects[index];
        if (isIn(drawing.layer, scene.materials[object.material]) &&
            !scene.meshes[object.mesh].bounds.isOutside(drawing.toClip * object.transform)) {
            chosen.push_back(index);
        }
    }
    if (drawing.layer == Layer::Blended) {
        const auto depth = [&](std::size_t index) {
            return (drawing.toClip * glm::vec4(scene.bounds(scene.objects[index]).centre(), 1)).z;
        };
        std::stable_sort(chosen.begin(), chosen.end(),
                         [&](std::size_t a, std::size_t b) { return depth(a) > depth(b); });
    }
    return chosen;
}

void place(const support::Program& program, const glm::mat4& model) {
    glUniformMatrix4fv(program.uniform("model"), 1, GL_FALSE, glm::value_ptr(model));
    glUniformMatrix3fv(program.uniform("normalMatrix"), 1, GL_FALSE,
                       glm::value_ptr(chiaro::normalMatrix(model)));
    glFrontFace(glm::determinant(glm::dmat3(model)) < 0 ? GL_CW : GL_CCW);
}

/// The pixel where the dither starts. A sun's maps follow the camera by whole texels, so starting
/// at the world's origin keeps the pattern still. A lamp's maps do not move.
glm::ivec2 ditherOrigin(const glm::mat4& toClip) {
    glm::ivec4 viewport;
    glGetIntegerv(GL_VIEWPORT, &viewport.x);
    const bool isParallel = toClip[0].w == 0 && toClip[1].w == 0 && toClip[2].w == 0;
    const glm::dvec2 place = isParallel ? glm::dvec2(toClip[3]) * 0.5 + 0.5 : glm::dvec2(0);
    const glm::dvec2 pixel = glm::round(place * glm::dvec2(viewport.z, viewport.w));
    return glm::ivec2(viewport) + glm::ivec2(glm::mod(pixel, 256.0));
}

void setCutting(const support::Program& program, const Drawing& drawing, const Scene& scene,
                std::size_t index) {
    const Mesh& mesh = scene.meshes[scene.objects[index].mesh];
    glUniform1i(program.uniform("firstSheet"), static_cast<GLint>(index));
    glUniform1i(program.uniform("layer"), static_cast<GLint>(drawing.layer));
    glUniform2iv(program.uniform("ditherOrigin"), 1, glm::value_ptr(ditherOrigin(drawing.toClip)));
    glUniform4iv(program.uniform("sheetStarts"), 4, mesh.sheetStarts.data());
}

} // namespace

void Geometry::bindMaterial(const support::Program& program, const Scene& scene,
                            const Material& material, Shading shading) {
    const chiaro::Material lit =
        shading == Shading::Gouraud ? scene.vertexMaterial(material) : material.lit;
    glBindBufferBase(GL_UNIFORM_BUFFER, materialBinding, materialBlock_);
    glBufferData(GL_UNIFORM_BUFFER, sizeof lit, &lit, GL_STREAM_DRAW);
    glUniform1f(program.uniform("normalScale"), material.normalScale);
    glUniform1f(program.uniform("occlusionStrength"), material.occlusionStrength);
    glUniform1f(program.uniform("alphaCutoff"), material.alphaCutoff);
    for (const auto& [map, texture] : material.maps) {
        const std::string element = "[" + std::to_string(static_cast<int>(map)) + "]";
        glUniformMatrix3x2fv(program.uniform(("uvTransforms" + element).c_str()), 1, GL_FALSE,
                             glm::value_ptr(glm::mat3x2(texture.transform)));
        glUniform1i(program.uniform(("secondUvSet" + element).c_str()), texture.uvSet);
    }
    gpuScene_.bindMaps(scene, material);
}

void Geometry::draw(const Scene& scene, const Drawing& drawing) {
    const Object* last = nullptr;
    for (const std::size_t index : objectsToDraw(scene, drawing)) {
        const Object& object = scene.objects[index];
        const Material& own = scene.materials[object.material];
        const std::optional clay = drawing.clay ? std::optional(clayOf(own)) : std::nullopt;
        const Material& material = clay ? *clay : own;
        const support::Program& program =
            programs_.get(drawing.pass, material, object.shading, drawing.hardensOnContact);
        if (last == nullptr || last->material != object.material ||
            last->shading != object.shading) {
            glUseProgram(program);
            glUniformMatrix4fv(program.uniform("toClip"), 1, GL_FALSE,
                               glm::value_ptr(drawing.toClip));
            glUniform3fv(program.uniform("eye"), 1, glm::value_ptr(drawing.eye));
            glUniform1i(program.uniform("debugView"), static_cast<GLint>(drawing.debugView));
            glUniform1i(program.uniform("debugLight"), drawing.debugLight);
            glUniform1i(program.uniform("materialIndex"), static_cast<GLint>(object.material));
            bindMaterial(program, scene, material, object.shading);
        }
        last = &object;
        glUniform1i(program.uniform("objectIndex"), static_cast<GLint>(index));
        place(program, object.transform);
        if (material.alpha == Alpha::Mask) {
            setCutting(program, drawing, scene, index);
        }

        const glm::mat4 toClip = drawing.toClip * object.transform;
        const bool showsBack = material.doubleSided || !drawing.cullBackFaces;
        const bool backFirst =
            showsBack && drawing.layer == Layer::Blended && material.alpha == Alpha::Blend;
        (showsBack && !backFirst ? glDisable : glEnable)(GL_CULL_FACE);
        if (backFirst) {
            glCullFace(GL_FRONT);
            gpuScene_.drawFarToNear(scene, object.mesh, toClip);
        }
        glCullFace(GL_BACK);
        if (drawing.layer == Layer::Blended) {
            gpuScene_.drawFarToNear(scene, object.mesh, toClip);
        } else if (drawing.pass == Pass::Capture) {
            gpuScene_.drawPartsInView(object.mesh, toClip);
        } else {
            gpuScene_.drawMesh(object.mesh);
        }
    }
    glDisable(GL_CULL_FACE);
    glFrontFace(GL_CCW);
}

} // namespace viewer
