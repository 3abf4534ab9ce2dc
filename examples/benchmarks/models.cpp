// Each reflection model beside a shader written for it alone, with few lights.

#include "benchmarks/stage.hpp"
#include "benchmarks/suite.hpp"
#include "benchmarks/timing.hpp"
#include "support/headless.hpp"

#include <chiaro/gl.hpp>

namespace bench {
namespace {

using chiaro::Model;

/// Point and spot lights from a uniform block, prepared on the CPU, with every early exit. A model
/// defines SETUP, RESPOND (which sets `diffuse` and `specular`), ALBEDO and, if it has one, SKIP.
const char* const handWrittenLoop = R"(
struct Light { vec4 place; vec4 aim; vec4 tint; };
layout(std140) uniform Lights { vec3 eye; int count; Light lights[8]; };
void main() {
    vec3 n = normalize(normal), v = normalize(eye - position);
    float nv = dot(n, v);
    SETUP
    vec3 diffuseSum = vec3(0), specularSum = vec3(0);
    for (int i = 0; i < count; ++i) {
        vec3 l = lights[i].place.xyz - position;
        float d2 = dot(l, l), range2 = abs(lights[i].place.w);
        if (d2 > range2) continue;
        float perDistance = inversesqrt(d2);
        l *= perDistance;
        vec3 chord = lights[i].aim.xyz + l;
        float margin = lights[i].aim.w - dot(chord, chord), nl = dot(n, l);
        if (SKIP) continue;
        float root = clamp(1.0 - (d2 / range2) * (d2 / range2), 0.0, 1.0) * perDistance *
                     min(margin * lights[i].tint.w, 1.0);
        vec3 light = lights[i].tint.rgb * (root * root), diffuse = vec3(nl), specular = vec3(0);
        RESPOND
        diffuseSum += light * diffuse;
        specularSum += light * specular;
    }
    color = vec4(diffuseSum * ALBEDO + specularSum + material.emission, 1);
})";

struct HandWritten {
    const char* name;
    Model model;
    const char* setup;
    const char* respond;
    const char* albedo = "material.diffuse";
    const char* skip = "min(margin, nl) <= 0.0";
};

const std::array<HandWritten, 5> handWritten{{
    {"Lambert", Model::Lambert, "", ""},
    {"Phong", Model::Phong, "vec3 r = reflect(-v, n);",
     "specular = material.specular * pow(max(dot(r, l), 0.0), material.shininess);"},
    {"Blinn-Phong", Model::BlinnPhong, "",
     "specular = material.specular * pow(max(dot(n, normalize(l + v)), 0.0), material.shininess);"},
    {"Toon", Model::Toon,
     "float soft = material.softness, edge = exp2(-1.0 / material.shininess);"
     "float blur = 0.5 * soft * (1.0 - edge), bands = float(material.bands);"
     "float spacing = (1.0 - material.threshold) / bands;"
     "vec3 rim = material.rim * smoothstep(-0.5 * soft, 0.5 * soft, material.rimWidth - abs(nv));",
     "float past = nl - material.threshold, lit = smoothstep(0.0, soft, past), level = lit;"
     "if (material.bands > 1) {"
     "    float band = clamp(floor((past - 0.5 * soft) / spacing + 0.5), 0.0, bands - 1.0);"
     "    level = (band + smoothstep(0.0, soft, past - band * spacing)) / bands;"
     "}"
     "diffuse = mix(material.formShadow, material.diffuse, level);"
     "specular = lit * (rim + material.specular *"
     "                  smoothstep(-blur, blur, dot(n, normalize(l + v)) - edge));",
     "1.0", "margin <= 0.0"},
    {"PBR", Model::Pbr,
     "float a2 = pow(max(material.roughness, 0.045), 4.0);"
     "vec3 f0 = mix(vec3(0.04), material.diffuse, material.metallic);"
     "float scale = a2 / 6.2831853, eyeRoot = sqrt(a2 + (1.0 - a2) * nv * nv);",
     "vec3 h = normalize(l + v), nxh = cross(n, h);"
     "float nh = dot(n, h), spread = dot(nxh, nxh) + a2 * nh * nh;"
     "float f = pow(clamp(1.0 - dot(v, h), 0.0, 1.0), 5.0);"
     "diffuse *= 1.0 - f;"
     "float masking = abs(nv) * sqrt(a2 + (1.0 - a2) * nl * nl) + nl * eyeRoot;"
     "specular = mix(f0, vec3(1), f) *     (scale * nl / (spread * spread * masking));",
     "material.diffuse * ((1.0 - material.metallic) * 0.96 / 3.14159265)"},
}};

support::Program programOf(const HandWritten& model) {
    std::string source;
    for (const auto& [name, text] : {std::pair{"SETUP ", model.setup},
                                     {"RESPOND ", model.respond},
                                     {"ALBEDO ", model.albedo},
                                     {"SKIP ", model.skip}}) {
        source.append("#define ").append(name).append(text).append("\n");
    }
    support::Program program = Stage::program(source.append(handWrittenLoop));
    glUniformBlockBinding(program, glGetUniformBlockIndex(program, "Lights"), 1);
    return program;
}

void uploadLights(GLuint buffer, const chiaro::LightSet& lights, const chiaro::View& view) {
    struct Block {
        glm::vec3 eye;
        int count;
        std::array<std::array<glm::vec4, 3>, 8> rows;
    } block{chiaro::Eye(view).position, static_cast<int>(lights.size()), {}};
    for (std::size_t i = 0; i < lights.size(); ++i) {
        for (std::size_t row = 0; row < 3; ++row) {
            block.rows.at(i).at(row) = lights.rows().row(row)[i];
        }
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, 1, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STATIC_DRAW);
}

void run(const Settings& settings, Report& report) {
    const Scene scene = makeScene("hall");
    Stage stage(scene.triangles, settings.size);
    chiaro::gl::Lighting lighting(support::HeadlessContext::getProcAddress, {.plainLights = true});
    const support::Buffer handLights;
    const auto programFor = [&lighting](chiaro::ModelSet models) {
        support::Program program = Stage::program(R"(
            #include "chiaro/scene.glsl"
            void main() {
                ChiaroSurface surface = chiaro_surface(position, normal);
                color = vec4(chiaro_color(material, chiaro_shadeScene(material, surface)), 1);
            })",
                                                  {.models = models, .plainLights = true});
        lighting.attach(program);
        return program;
    };
    const support::Program everyModel = programFor({});

    report.table("models",
                 {"model", "lights", "hand-written ms", "Chiaro ms", "ratio", "all models ms"});
    for (const HandWritten& model : handWritten) {
        stage.setMaterial({.model = model.model,
                           .roughness = 0.4f,
                           .diffuse = {0.7f, 0.65f, 0.6f},
                           .specular = glm::vec3(0.3f),
                           .softness = 0.1f,
                           .bands = 2,
                           .formShadow = glm::vec3(0.1f),
                           .rim = glm::vec3(0.2f)});
        const support::Program byHand = programOf(model);
        const support::Program oneModel = programFor({model.model});
        for (const std::size_t count : {1U, 8U}) {
            support::hall::Lights lights = scene.lights(count);
            glm::dvec3 times(0);
            for (const support::hall::Pose& pose : scene.poses) {
                stage.look(pose.view(settings.size));
                uploadLights(handLights, lights.set, stage.view());
                const auto shade = [&](GLuint program) {
                    lighting.update(lights.set, stage.view());
                    lighting.bind();
                    stage.shade(program);
                };
                const auto time = [&settings](const Step& frame) {
                    return timeFrames({frame}, settings.frames)[0].gpu;
                };
                times +=
                    glm::dvec3(time([&] { stage.shade(byHand); }), time([&] { shade(oneModel); }),
                               time([&] { shade(everyModel); }));
                requireSameImage(stage.capture(oneModel), stage.capture(byHand), model.name);
            }
            times /= static_cast<double>(scene.poses.size());
            report.row({model.name, static_cast<double>(count), times.x, times.y, times.y / times.x,
                        times.z});
        }
    }
}

const bool added = addSuite("models", run);

} // namespace
} // namespace bench
