// The driver's own glLight and glMaterial hold none of our code, so they catch a fault that the CPU
// and the GPU share.

#include "support/cases.hpp"
#include "support/close.hpp"
#include "support/gpu/fixture.hpp"
#include "support/target.hpp"

#include <chiaro/scene.hpp>

#include <glm/gtc/type_ptr.hpp>

namespace chiaro::test {
namespace {

const Vec3 sceneAmbient(0.1f, 0.2f, 0.3f);

/// Narrows a case to what fixed-function lighting can express, with the eye at the origin.
template <class L>
void makeClassic(ShadingCase<L>& one) {
    one.toEye = glm::normalize(-one.position);
    one.material.shininess = std::min(one.material.shininess, 128.f);
    if constexpr (std::is_same_v<L, DirectionalLight>) {
        // Some drivers depart from the specification at shininess 0 with attenuation or a cone.
        one.material.shininess *= one.material.alpha < 0.1f ? 0.f : 1.f;
    } else {
        one.light.range = unlimited;
    }
    if constexpr (std::is_same_v<L, SpotLight>) {
        one.light.penumbra = 0;
        one.light.cutoff = one.light.cutoff > 2.8f ? glm::pi<float>() : one.light.cutoff / 2;
    }
}

void setLight(GLenum name, Vec3 value, float w = 1) {
    glLightfv(GL_LIGHT0, name, glm::value_ptr(Vec4(value, w)));
}

void setMaterial(GLenum name, Vec3 value) {
    glMaterialfv(GL_FRONT_AND_BACK, name, glm::value_ptr(Vec4(value, 1)));
}

template <class L>
void load(const L& light) {
    setLight(GL_AMBIENT, light.color * light.intensity * light.ambient);
    setLight(GL_DIFFUSE, light.color * light.intensity * light.diffuse);
    setLight(GL_SPECULAR, light.color * light.intensity * light.specular);
    if constexpr (std::is_same_v<L, DirectionalLight>) {
        setLight(GL_POSITION, -light.direction, 0);
    } else {
        setLight(GL_POSITION, light.position);
        glLightf(GL_LIGHT0, GL_CONSTANT_ATTENUATION, light.attenuation.x);
        glLightf(GL_LIGHT0, GL_LINEAR_ATTENUATION, light.attenuation.y);
        glLightf(GL_LIGHT0, GL_QUADRATIC_ATTENUATION, light.attenuation.z);
    }
    if constexpr (std::is_same_v<L, SpotLight>) {
        setLight(GL_SPOT_DIRECTION, light.direction);
        glLightf(GL_LIGHT0, GL_SPOT_CUTOFF, light.cutoff > 3 ? 180 : glm::degrees(light.cutoff));
        glLightf(GL_LIGHT0, GL_SPOT_EXPONENT, light.exponent);
    }
}

void load(const Material& material) {
    setMaterial(GL_AMBIENT, material.ambient);
    setMaterial(GL_DIFFUSE, material.diffuse);
    setMaterial(GL_SPECULAR, material.model == Model::Lambert ? Vec3(0) : material.specular);
    setMaterial(GL_EMISSION, material.emission);
    glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, material.shininess);
}

template <class L>
class FixedFunction : public GpuTest {
protected:
    FixedFunction() : GpuTest(support::Profile::Compatibility) {
        for (const GLenum clamp :
             {GL_CLAMP_VERTEX_COLOR, GL_CLAMP_FRAGMENT_COLOR, GL_CLAMP_READ_COLOR}) {
            glClampColor(clamp, GL_FALSE);
        }
        glEnable(GL_LIGHTING);
        glEnable(GL_LIGHT0);
        glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, GL_TRUE);
        glLightModelfv(GL_LIGHT_MODEL_AMBIENT, glm::value_ptr(Vec4(sceneAmbient, 1)));
        glMatrixMode(GL_PROJECTION);
        glScalef(0, 0, 0); // every vertex lands in the middle of the viewport
    }

    /// Lights one point for each case, into a pixel of its own.
    static std::vector<glm::vec4> light(const std::vector<ShadingCase<L>>& cases) {
        const support::Target target({100, cases.size() / 100});
        int pixel = 0;
        for (const ShadingCase<L>& one : cases) {
            load(one.light);
            load(one.material);
            glViewport(pixel % 100, pixel / 100, 1, 1);
            glBegin(GL_POINTS);
            glNormal3fv(glm::value_ptr(one.normal));
            glVertex3fv(glm::value_ptr(one.position));
            glEnd();
            ++pixel;
        }
        return target.read();
    }
};
TYPED_TEST_SUITE(FixedFunction, LightTypes, );

TYPED_TEST(FixedFunction, LightsAsLambertAndBlinnPhongDo) {
    for (const Model model : {Model::Lambert, Model::BlinnPhong}) {
        auto cases = seededCases<TypeParam>(model, 10000);
        std::for_each(cases.begin(), cases.end(), makeClassic<TypeParam>);
        const std::vector<glm::vec4> pixels = this->light(cases);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            LightSet lights;
            lights.add(cases[i].light);
            lights.setAmbient(sceneAmbient);
            const Material& material = cases[i].material;
            ASSERT_TRUE(
                isClose(color(material, shade(lights, material, cases[i].surface())), pixels[i]))
                << "case " << i << " of model " << int(model);
        }
    }
}

} // namespace
} // namespace chiaro::test
