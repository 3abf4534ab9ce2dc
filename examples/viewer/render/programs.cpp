#include "viewer/render/programs.hpp"

#include "support/g_buffer_target.hpp"
#include "viewer_shaders.hpp"

#include <algorithm>
#include <numeric>
#include <sstream>

namespace viewer {
namespace {

struct PassShader {
    const char* fragment;
    bool seesLights; ///< Includes `chiaro/scene.glsl`, so needs `Lighting::bind`.
};

PassShader shaderOf(Pass pass) {
    static const std::map<Pass, PassShader> shaders{
        {Pass::Depth, {"depth.frag", false}},    {Pass::Lines, {"lines.frag", false}},
        {Pass::Lit, {"lit.frag", true}},         {Pass::GBuffer, {"lit.frag", true}},
        {Pass::Debug, {"debug.frag", true}},     {Pass::Cascades, {"cascades.frag", true}},
        {Pass::Samples, {"samples.frag", true}}, {Pass::Capture, {"capture.frag", false}}};
    return shaders.at(pass);
}

bool makesPicture(Pass pass) {
    return pass == Pass::Lit || pass == Pass::GBuffer;
}

unsigned bitOf(Map map) {
    return 1U << static_cast<unsigned>(map);
}

void setConstants(const support::Program& program) {
    std::array<GLint, static_cast<std::size_t>(Map::Emission) + 1> units{};
    std::iota(units.begin(), units.end(), 0);
    glUseProgram(program);
    glUniform1iv(program.uniform("maps"), units.size(), units.data());
    if (const GLuint block = glGetUniformBlockIndex(program, "MaterialBlock");
        block != GL_INVALID_INDEX) {
        glUniformBlockBinding(program, block, materialBinding);
    }
}

} // namespace

std::string_view shaderText(std::string_view name) {
    for (const chiaro::Snippet& shader : embeddedShaders) {
        if (shader.name == name) {
            return shader.text;
        }
    }
    throw std::logic_error("there is no shader " + std::string(name));
}

const support::Program& Programs::get(Pass pass, const Material& material, Shading shading,
                                      bool hardensOnContact) {
    Variant variant{.pass = pass, .cutOut = material.alpha == Alpha::Mask};
    for (const auto& entry : material.maps) {
        variant.maps |= bitOf(entry.first);
    }
    if (shaderOf(pass).seesLights) {
        variant.shading = shading;
        variant.shadows = lighting_.features().shadows;
        variant.hardensOnContact = hardensOnContact;
        variant.sky = lighting_.features().sky;
        variant.bounce = lighting_.features().bounce;
    } else if (pass == Pass::Capture) {
        variant.model = material.lit.model;
    } else {
        variant.maps &= variant.cutOut ? bitOf(Map::Base) | bitOf(Map::Opacity) : 0;
    }
    if (pass == Pass::GBuffer) {
        GLint samples = 0;
        glGetIntegerv(GL_SAMPLES, &samples);
        variant.splitsWords = support::GBufferTarget::splitsWords(samples);
    }
    if (makesPicture(pass) || pass == Pass::Debug) {
        variant.model = material.lit.model;
        variant.transmits = material.lit.transmission != glm::vec3(0);
        variant.unlit = material.unlit;
        variant.doubleSided = material.doubleSided && shading == Shading::Gouraud;
    }
    if (!programs_.contains(variant)) {
        programs_.emplace(variant, compile(variant));
    }
    return programs_.at(variant);
}

support::Program Programs::compile(const Variant& variant) const {
    const PassShader shader = shaderOf(variant.pass);
    const bool lightsVertices =
        makesPicture(variant.pass) && variant.shading == Shading::Gouraud && !variant.unlit;
    std::ostringstream head;
    const auto define = [&](const char* name, auto value) {
        head << "#define " << name << ' ' << value << '\n';
    };
    head << std::boolalpha << "#version 330 core\n";
    define("LIGHTS_VERTICES", int{lightsVertices});
    define("MAPS", variant.maps);
    define("MODEL", static_cast<int>(variant.model));
    define("G_BUFFER", int{variant.pass == Pass::GBuffer});
    define("SPLITS_WORDS", int{variant.splitsWords});
    define("CUT_OUT", variant.cutOut);
    define("FLAT", variant.shading == Shading::Flat);
    define("UNLIT", variant.unlit);
    define("DOUBLE_SIDED", variant.doubleSided);
    define("TRANSMITS", variant.transmits);
    head << (variant.hardensOnContact ? "" : "#define CHIARO_NO_CONTACT_HARDENING\n");
    // A driver spends much of its time on text that goes unused, so each stage gets only its own.
    const auto start = [&head](bool seesLights) {
        return head.str()
            .append(seesLights ? "#include \"chiaro/scene.glsl\"\n" : "")
            .append(shaderText("material.glsl"));
    };
    chiaro::Features features = lighting_.features();
    features.models = {variant.model};

    std::string fragment = start(shader.seesLights)
                               .append(shaderText("cut_out.glsl"))
                               .append(shaderText("paint.glsl"));
    if (shader.seesLights) {
        fragment += shaderText("surface.glsl");
    }
    support::Program program(start(lightsVertices).append(shaderText("object.vert")),
                             fragment.append(shaderText(shader.fragment)), features);
    setConstants(program);
    if (shader.seesLights) {
        lighting_.attach(program);
    }
    return program;
}

} // namespace viewer
