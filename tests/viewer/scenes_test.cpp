#include "support/picture.hpp"
#include "viewer/built_in/built_in.hpp"
#include "viewer/scene/shapes.hpp"

#include <chiaro/heat.hpp>

namespace viewer::test {
namespace {

using Scenes = PictureTest;

/// A white wall across the view, with no lights.
Scene wall() {
    Scene scene;
    scene.add(Object{scene.add(cube()), scene.add(Material{.lit = pbrMaterial(glm::vec3(1), 0, 1)}),
                     placed({0, 0, -1}, {4, 4, 1})});
    scene.camera = Camera::lookingAt({0, 0, 0}, {0, 0, 10});
    return scene;
}

TEST_F(Scenes, TheHeatMapCountsTheLightsAtAPixel) {
    Scene scene = wall();
    for (int i = 0; i < 32; ++i) {
        scene.lights.add(chiaro::PointLight{.position = {0, 0, 0.2f}, .range = 0.5f});
    }
    const Picture heat = draw(scene, {.show = Show::LightCount}, {257, 257});
    EXPECT_TRUE(isClose(heat.at({0, 0, 0}), chiaro::heat(32)));
    EXPECT_TRUE(isClose(heat.at({2.8f, 0, 0}), chiaro::heat(0), {.relative = 0.02f}));
}

TEST_F(Scenes, TheWireframeDarkensEdgesAlone) {
    Scene scene = wall();
    scene.lights.setAmbient(glm::vec3(1));
    const Picture lined = draw(scene, {.wireframe = true});
    EXPECT_LT(lined.at({0, 0, 0}).r, 0.7f); // on the diagonal
    EXPECT_EQ(lined.at({2, 0, 0}).r, 1);
}

TEST_F(Scenes, AnotherModelIsAboutAsBrightUnderOurLights) {
    Scene scene = wall();
    scene.add("Sun", chiaro::DirectionalLight{.intensity = fullIntensity(chiaro::Model::Pbr)});
    scene.setModel(chiaro::Model::Lambert);
    EXPECT_TRUE(isClose(draw(scene).at({0, 0, 0}), glm::vec3(1)));
}

TEST(Hall, ANewLightCountKeepsTheUsersLights) {
    Scene scene = builtInScene("hall");
    EXPECT_EQ(scene.lights.size(), 1024U);
    scene.add("Mine", chiaro::PointLight{.intensity = 7});
    scene.setLightCount(scene, 10);
    const auto before = scene.lights.get<chiaro::PointLight>(scene.lights.ids()[2]);
    scene.animate(scene, 1);
    EXPECT_EQ(scene.lights.size(), 11U);
    EXPECT_EQ(scene.lights.get<chiaro::PointLight>(scene.namedLights[0].id).intensity, 7);
    EXPECT_NE(scene.lights.get<chiaro::PointLight>(scene.lights.ids()[2]).position,
              before.position);
}

TEST(BuiltIn, ScenesPlayOnWithoutTheirLights) {
    for (const std::string& name : builtInNames()) {
        Scene scene = builtInScene(name);
        for (const NamedLight& light : scene.namedLights) {
            scene.lights.remove(light.id);
        }
        EXPECT_NO_THROW(scene.animate(scene, 3)) << name;
    }
}

TEST(Orbit, KeepsItsTargetAndStopsAtThePole) {
    Camera camera = Camera::lookingAt({1, 2, 3}, {1, 2, 8});
    camera.orbit({0.3f, 0.1f});
    camera.zoom(0.5f);
    EXPECT_TRUE(isClose(camera.target(), glm::vec3(1, 2, 3)));
    camera.orbit({0, 9});
    EXPECT_TRUE(isClose(camera.position, glm::vec3(1, 4.5f, 3)));
}

} // namespace
} // namespace viewer::test
