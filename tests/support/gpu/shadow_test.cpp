#include "support/gpu/shadow_test.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::test {

View viewFrom(Vec3 eye, Vec3 target, float farthest, IVec2 size, float field) {
    const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    return {.view = glm::lookAt(eye, target, {0, 1, 0}),
            .projection = glm::perspective(field, aspect, farthest / 1000, farthest),
            .viewport = {0, 0, size.x, size.y}};
}

std::vector<Vec3> patchOf(Vec3 center, Vec3 halfAcross, Vec3 halfUp, int count) {
    std::vector<Vec3> points;
    for (int i = 0; i < count * count; ++i) {
        const Vec2 place =
            (Vec2(IVec2(i % count, i / count)) + 0.5f) * 2.f / static_cast<float>(count) - 1.f;
        points.push_back(center + halfAcross * place.x + halfUp * place.y);
    }
    return points;
}

LightId ShadowTest::add(const Light& light, const ShadowSettings& settings) {
    const LightId id = lights.add(light);
    shadows.enable(id, settings);
    return id;
}

void ShadowTest::configure(const std::function<void(gl::ShadowOptions&)>& change) {
    gl::ShadowOptions options = shadows.options();
    change(options);
    shadows.setOptions(options);
}

std::size_t ShadowTest::update(gl::Lighting& which, const View& view) {
    passes.clear();
    which.update(lights, view);
    return passes.size();
}

void ShadowTest::draw(const gl::ShadowPass& pass) {
    passes.push_back(pass);
    if (pass.casters != gl::Casters::Moving) {
        still.drawDepth(pass.viewProjection);
    }
    if (pass.casters != gl::Casters::Static) {
        moving.drawDepth(pass.viewProjection);
    }
}

std::vector<Shadow> ShadowTest::ask(const gl::Lighting& which,
                                    const std::vector<Question>& questions) const {
    if (!kernel_) {
        kernel_.emplace(R"(
            #include "chiaro/scene.glsl"
            struct Input { vec3 position; int light; vec3 normal; };
            void run(Input i) {
                result[0] = vec4(-1);
                ChiaroLightCursor light = chiaro_lightsAt(i.position);
                light.normal = i.normal;
                while (chiaro_nextLight(light)) {
                    if (light.index == i.light) {
                        ChiaroShadow shadow = chiaro_shadow(light, 0.01);
                        result[0] = vec4(light.visibility, shadow.thickness, shadow.transmittance, shadow.texelSize);
                        result[1].x = shadow.map;
                    }
                }
            })",
                        which.features());
        which.attach(kernel_->program());
    }
    which.bind();
    std::vector<Shadow> found;
    for (const Result& result : kernel_->run(questions)) {
        found.push_back({result[0].x, result[0].y, result[0].z, result[0].w, result[1].x});
    }
    return found;
}

std::vector<float> ShadowTest::visibility(const std::vector<Vec3>& points) const {
    std::vector<Question> questions(points.size());
    std::ranges::transform(points, questions.begin(), [](Vec3 point) { return Question{point}; });
    std::vector<float> values(points.size());
    std::ranges::transform(ask(lighting, questions), values.begin(), &Shadow::visibility);
    return values;
}

} // namespace chiaro::test
