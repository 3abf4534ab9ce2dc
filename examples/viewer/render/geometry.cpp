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
    return layer != Layer::Blended && !(layer == Layer::Casters && material.unlit);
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

} // namespace

void Geometry::bindMaterial(const support::Program& program, const Material& material,
                            const chiaro::Material& lit) const {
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
    gpuScene_.bindMaps(material);
}

void Geometry::draw(const Scene& scene, const Drawing& drawing) {
    const Object* last = nullptr;
    for (const std::size_t index : objectsToDraw(scene, drawing)) {
        const Object& object = scene.objects[index];
        const Material& material = scene.materials[object.material];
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
            bindMaterial(program, material,
                         object.shading == Shading::Gouraud ? scene.vertexMaterial(material)
                                                            : material.lit);
        }
        last = &object;
        glUniform1i(program.uniform("objectIndex"), static_cast<GLint>(index));
        place(program, object.transform);

        const bool showsBack = material.doubleSided || !drawing.cullBackFaces;
        const bool backFirst = showsBack && drawing.layer == Layer::Blended;
        (showsBack && !backFirst ? glDisable : glEnable)(GL_CULL_FACE);
        if (backFirst) {
            glCullFace(GL_FRONT);
            gpuScene_.drawMesh(object.mesh);
        }
        glCullFace(GL_BACK);
        if (drawing.pass == Pass::Capture) {
            gpuScene_.drawPartsInView(object.mesh, drawing.toClip * object.transform);
        } else {
            gpuScene_.drawMesh(object.mesh);
        }
    }
    glDisable(GL_CULL_FACE);
    glFrontFace(GL_CCW);
}

} // namespace viewer
