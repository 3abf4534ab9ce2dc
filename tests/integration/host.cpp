// Uses the headers as an engine would. CMakeLists.txt builds it under many engines' settings.

#ifdef WITH_WINDOWS_MACROS
// The standard library comes first, because libstdc++ undefines min and max.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define near
#define far
#define small char
#define interface struct
#endif

#include <chiaro/gl.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <csignal>
#include <limits>

#if defined(WITH_WINDOWS_MACROS) && !(defined(min) && defined(max))
#error "the headers must leave the host's macros defined"
#endif

#ifdef GLM_FORCE_DEFAULT_ALIGNED_GENTYPES
static_assert(sizeof(glm::vec3) == 16, "GLM has ignored the setting");
#endif

static_assert(sizeof(chiaro::DirectionalLight) == 80 && sizeof(chiaro::PointLight) == 96);
static_assert(offsetof(chiaro::SpotLight, cutoff) == 28 && offsetof(chiaro::Material, alpha) == 28);

namespace {

void require(bool holds, const char* what) {
    if (!holds) {
        std::fprintf(stderr, "wrong: %s\n", what);
        std::exit(1);
    }
}

void requireGrey(glm::vec3 actual, float expected, const char* what) {
    require(glm::distance(actual, glm::vec3(expected)) < 1e-4f, what);
}

void shadeWithTheHostsTypes() {
    const glm::vec3 up(0, 0, 1);
    const glm::vec3 origin(0);
    const glm::mat4 model = glm::scale(glm::mat4(1), glm::vec3(2, 1, 1));
    const chiaro::Surface surface =
        chiaro::surface(origin, chiaro::normalMatrix(model) * chiaro::Vec3(up), up);
    const chiaro::Material material;
    const chiaro::SpotLight spot{.position = up * 2.f, .direction = -up};
    requireGrey(chiaro::color(material, chiaro::shade(spot, material, surface)), 0.2f, "one light");

    chiaro::LightSet lights;
    lights.add(spot);
    lights.move(lights.add(chiaro::PointLight{.range = 1000}), up);
    const std::vector<chiaro::Surface> surfaces(100, surface);
    std::vector<chiaro::Radiance> results(surfaces.size());
    chiaro::shade(lights, material, surfaces, results);
    requireGrey(results.back().diffuse, 1, "a batch");

    requireGrey(chiaro::toneMapNeutral(glm::vec3(0.5f)), 0.46f, "tone mapping");
    requireGrey(glm::vec3(chiaro::usefulRange(spot, 0.01f)), 10, "units");
    require(!chiaro::validate(chiaro::View{.view = model, .viewport = {0, 0, 1, 1}}), "a view");
}

void describeABlock() {
    struct Block {
        glm::mat4 model;
        glm::vec3 eye;
        chiaro::SpotLight torch;
    };
    using Member = chiaro::gl::Member<Block>;
    using chiaro::detail::Field;
    require(Field(Member("model", &Block::model)).type == "mat4", "a matrix");
    require(Field(Member("eye", &Block::eye)).type == "vec3", "a vector");
    require(Field(Member("torch", &Block::torch)).offset == 80, "a light");
}

void refuseBadInput() {
    const chiaro::PointLight bad{.range = std::numeric_limits<float>::quiet_NaN()};
    require(chiaro::validate(bad).has_value(), "NaN");
#ifndef __cpp_exceptions
    std::signal(SIGABRT, [](int) { std::_Exit(0); });
    chiaro::LightSet().add(bad);
    require(false, "bad input must abort");
#endif
}

} // namespace

int main() {
    shadeWithTheHostsTypes();
    describeABlock();
    require(chiaro::expandIncludes("#include <chiaro/detail/materials/pbr.glsl>").size() > 1000,
            "includes");
    refuseBadInput();
}
