#include "benchmarks/deferred/light_volumes.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace bench {
namespace {

struct Instance {
    glm::vec4 place;  ///< Position and range.
    glm::vec4 aim;    ///< The cone's axis and edge.
    glm::vec4 tint;   ///< Colour and the cone's sharpness.
    glm::vec4 extent; ///< The shape's scale across and along the axis.
};

const char* const header = R"(#version 330 core
#include "chiaro/g_buffer.glsl"
#include "chiaro/lighting.glsl"
layout(std140) uniform Stage { mat4 toClip; ChiaroMaterial stageMaterial; };
)";

const char* const vertexShader = R"(
layout(location = 0) in vec3 corner;
layout(location = 1) in mat4 instance;
flat out vec4 place, aim, tint;
void main() {
    place = instance[0];
    aim = instance[1];
    tint = instance[2];
    vec3 x = normalize(cross(aim.xyz, abs(aim.x) < 0.7 ? vec3(1, 0, 0) : vec3(0, 1, 0)));
    mat3 axes = mat3(x, cross(aim.xyz, x), aim.xyz);
    gl_Position = toClip * vec4(place.xyz + axes * (corner * instance[3].xxy), 1);
})";

// It leaves as early as it can, and reads the surface only for a pixel in the cone.
const char* const fragmentShader = R"(
uniform sampler2D depths;
uniform usampler2D surfaces;
uniform mat4 fromWindow; // to a position minus the eye's, with depth measured from the far end
uniform vec3 eye;
flat in vec4 place, aim, tint;
out vec4 color;
void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 point = fromWindow * vec4(gl_FragCoord.xy, texelFetch(depths, pixel, 0).x - 1, 1);
    vec3 fromEye = point.xyz / point.w;
    vec3 offset = place.xyz - eye - fromEye;
    float distanceSquared = dot(offset, offset);
    if (distanceSquared >= place.w * place.w) discard;
    float perDistance = inversesqrt(distanceSquared);
    vec3 toLight = offset * perDistance;
    float margin = aim.w - chiaro_offAxis(aim.xyz, toLight);
    if (margin <= 0) discard;
    ChiaroGBufferTexel texel = chiaro_unpackGBuffer(texelFetch(surfaces, pixel, 0));
    if (dot(texel.normal, toLight) <= 0) discard;

    ChiaroMaterial material = chiaro_painted(stageMaterial, texel.paint);
    ChiaroLight light = chiaro_plainLight(place.xyz, place.w * place.w, tint.rgb);
    float falloff = chiaro_plainFalloff(distanceSquared, perDistance, light.rangeSquared);
    ChiaroArrival arrival =
        chiaro_arrival(light, toLight, distanceSquared, falloff, chiaro_penumbra(margin, tint.w));
    ChiaroRadiance radiance = chiaro_shade(arrival, 1.0, material,
        ChiaroSurface(vec3(0), texel.normal, -normalize(fromEye), 0.0, 0.0));
    color = vec4(radiance.diffuse + radiance.specular, 0);
})";

support::Program programWith(const char* fragment) {
    return {std::string(header).append(vertexShader),
            std::string(header).append(fragment),
            {.models = {chiaro::Model::Pbr}}};
}

constexpr int sides = 16;
constexpr float halfTurn = glm::pi<float>();

/// Turns a profile of (radius, z) around z, facing out if it runs upwards. The facets touch the
/// round shape from outside.
void addLathed(std::vector<glm::vec3>& corners, const std::vector<glm::vec2>& profile) {
    const auto at = [&](std::size_t ring, int side) {
        const float angle = 2 * halfTurn * static_cast<float>(side % sides) / sides;
        const float radius = profile[ring].x / std::cos(halfTurn / sides);
        return glm::vec3(radius * std::cos(angle), radius * std::sin(angle), profile[ring].y);
    };
    for (std::size_t ring = 0; ring + 1 < profile.size(); ++ring) {
        for (int side = 0; side < sides; ++side) {
            corners.insert(corners.end(),
                           {at(ring, side), at(ring, side + 1), at(ring + 1, side + 1),
                            at(ring, side), at(ring + 1, side + 1), at(ring + 1, side)});
        }
    }
}

std::vector<glm::vec2> sphereProfile() {
    std::vector<glm::vec2> profile;
    for (int ring = 0; ring <= sides / 2; ++ring) {
        const float angle = 2 * halfTurn * static_cast<float>(ring) / sides;
        profile.push_back(glm::vec2(std::sin(angle), -std::cos(angle)) /
                          std::cos(halfTurn / sides));
    }
    return profile;
}

Instance instanceOf(const chiaro::Light& light) {
    const auto prepared = std::visit(
        [](const auto& kind) { return chiaro::detail::Glsl{}.chiaro_prepare(kind); }, light);
    const float range = std::sqrt(prepared.rangeSquared);
    const auto* spot = std::get_if<chiaro::SpotLight>(&light);
    return {{prepared.position, range},
            {spot != nullptr ? prepared.cone.axis : glm::vec3(0, 0, 1), prepared.cone.edge},
            {prepared.diffuse, prepared.cone.sharpness},
            {spot != nullptr ? range * std::tan(spot->cutoff) : range, range, 0, 0}};
}

bool isInView(const glm::mat4& toClip, glm::vec3 center, float radius) {
    for (int side = 0; side < 4; ++side) {
        const glm::vec4 plane =
            glm::row(toClip, 3) + (side % 2 == 0 ? 1.f : -1.f) * glm::row(toClip, side / 2);
        if (glm::dot(plane, glm::vec4(center, 1)) < -radius * glm::length(glm::vec3(plane))) {
            return false;
        }
    }
    return true;
}

} // namespace

LightVolumes::LightVolumes(const Stage& stage, const chiaro::LightSet& lights, GLenum format)
    : target_(stage.size(), {format}), marking_(programWith("void main() {}")),
      shading_(programWith(fragmentShader)) {
    // A depth buffer of its own, so that the one it samples is not attached.
    glBindRenderbuffer(GL_RENDERBUFFER, depthAndStencil_);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH32F_STENCIL8, stage.size().x, stage.size().y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              depthAndStencil_);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    const support::Program depthOnly = Stage::program("void main() {}");
    glUseProgram(depthOnly);
    stage.drawTriangles();
    glClear(GL_COLOR_BUFFER_BIT);

    std::vector<glm::vec3> corners;
    addLathed(corners, sphereProfile());
    sphereSize_ = static_cast<GLsizei>(corners.size());
    addLathed(corners, {{0, 0}, {1, 1}, {0, 1}});
    coneSize_ = static_cast<GLsizei>(corners.size()) - sphereSize_;
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, shapes_);
    glBufferData(GL_ARRAY_BUFFER, std::ssize(std::as_bytes(std::span(corners))), corners.data(),
                 GL_STATIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
    upload(stage.view(), lights);

    const chiaro::View& view = stage.view();
    const glm::vec3 eye = chiaro::Eye(view).position;
    const glm::dvec2 half = glm::dvec2(stage.size()) / 2.0;
    const glm::dmat4 toWindow =
        glm::scale(glm::translate(glm::dmat4(1), {half, -0.5}), {half, 0.5}) *
        glm::dmat4(view.projection) * glm::translate(glm::dmat4(view.view), glm::dvec3(eye));
    glUseProgram(shading_);
    glUniformMatrix4fv(shading_.uniform("fromWindow"), 1, GL_FALSE,
                       glm::value_ptr(glm::mat4(glm::inverse(toWindow))));
    glUniform3fv(shading_.uniform("eye"), 1, &eye.x);
    glUniform1i(shading_.uniform("surfaces"), 1);
}

void LightVolumes::upload(const chiaro::View& view, const chiaro::LightSet& lights) {
    const glm::vec3 eye = chiaro::Eye(view).position;
    std::array<std::vector<Instance>, 4> groups;
    for (const chiaro::LightId id : lights.ids()) {
        const Instance light = instanceOf(lights.get(id));
        const bool cone = std::holds_alternative<chiaro::SpotLight>(lights.get(id));
        const float reach = 1.05f * (cone ? glm::length(light.extent) : light.place.w);
        if (isInView(view.projection * view.view, light.place, reach)) {
            const bool holdsEye = glm::distance(eye, glm::vec3(light.place)) < reach + 0.3f;
            groups.at((cone ? 1 : 0) + (holdsEye ? 2 : 0)).push_back(light);
        }
    }
    std::vector<Instance> all;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        batches_.push_back({group % 2 == 1, group >= 2, static_cast<GLuint>(all.size()),
                            static_cast<GLsizei>(groups[group].size())});
        all.insert(all.end(), groups[group].begin(), groups[group].end());
    }
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    glBufferData(GL_ARRAY_BUFFER, std::ssize(std::as_bytes(std::span(all))), all.data(),
                 GL_STATIC_DRAW);
    glBindVertexBuffer(1, instances_, 0, sizeof(Instance));
    glVertexBindingDivisor(1, 1);
    for (GLuint column = 0; column < 4; ++column) {
        glEnableVertexAttribArray(1 + column);
        glVertexAttribFormat(1 + column, 4, GL_FLOAT, GL_FALSE, column * sizeof(glm::vec4));
        glVertexAttribBinding(1 + column, 1);
    }
}

void LightVolumes::draw(const chiaro::gl::GBuffer& gBuffer, Rejection rejection) const {
    target_.bind();
    glBindVertexArray(layout_);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, gBuffer.surfaces);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, gBuffer.depth.name);
    glDepthMask(GL_FALSE);
    glBlendFunc(GL_ONE, GL_ONE);
    glEnable(GL_BLEND);
    glEnable(GL_DEPTH_CLAMP);
    glUseProgram(shading_);
    for (const Batch& batch : batches_) {
        if (rejection == Rejection::Stencil && !batch.holdsEye) {
            drawStencilled(batch);
        } else {
            const bool back = rejection == Rejection::BackFaces || batch.holdsEye;
            glCullFace(back ? GL_FRONT : GL_BACK);
            glDepthFunc(back ? GL_GEQUAL : GL_LEQUAL);
            drawShapes(batch);
        }
    }
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_CLAMP);
    glCullFace(GL_BACK);
}

void LightVolumes::drawShapes(const Batch& batch) const {
    glDrawArraysInstancedBaseInstance(GL_TRIANGLES, batch.cones ? sphereSize_ : 0,
                                      batch.cones ? coneSize_ : sphereSize_, batch.count,
                                      batch.first);
}

/// Front faces mark the pixels behind them with the light's own number, and back faces shade the
/// marked ones in front of them. The shading draw writes no stencil, so its tests can run early.
void LightVolumes::drawStencilled(const Batch& batch) const {
    constexpr GLsizei numbers = 255;
    glEnable(GL_STENCIL_TEST);
    for (GLsizei light = 0; light < batch.count; ++light) {
        if (light % numbers == 0) {
            glClear(GL_STENCIL_BUFFER_BIT);
        }
        const Batch one{batch.cones, false, batch.first + static_cast<GLuint>(light), 1};
        for (const bool marks : {true, false}) {
            const GLboolean writes = marks ? GL_FALSE : GL_TRUE;
            glUseProgram(marks ? marking_ : shading_);
            glColorMask(writes, writes, writes, writes);
            glCullFace(marks ? GL_BACK : GL_FRONT);
            glDepthFunc(marks ? GL_LEQUAL : GL_GEQUAL);
            glStencilFunc(marks ? GL_ALWAYS : GL_EQUAL, light % numbers + 1, 0xff);
            glStencilOp(GL_KEEP, GL_KEEP, marks ? GL_REPLACE : GL_KEEP);
            drawShapes(one);
        }
    }
    glDisable(GL_STENCIL_TEST);
}

} // namespace bench
