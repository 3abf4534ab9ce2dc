#include "support/gltf_file.hpp"
#include "support/picture.hpp"
#include "viewer/compare/samples.hpp"

namespace viewer::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr glm::vec3 middle(0);
constexpr glm::vec3 left(-0.5f, 0, 0);
constexpr glm::vec3 right(0.5f, 0, 0);
constexpr glm::vec3 black(0);
constexpr glm::vec4 red(1, 0, 0, 1);
constexpr glm::vec4 green(0, 1, 0, 1);

/// glTF's dielectric at roughness 1, lit and seen head on by pi lux: 0.96 base + 0.04 / 4.
glm::vec3 lit(glm::vec3 base) {
    return 0.96f * base + 0.01f;
}

class Gltf : public PictureTest {
protected:
    Picture picture() { return draw(open(file.save(folder))); }
    void makeUnlit() { file.material()["extensions"]["KHR_materials_unlit"] = Json::object(); }

    GltfFile file;
};

TEST_F(Gltf, AFilesOwnLightAndCameraAreUsedWithNothingAdded) {
    const Picture frame = picture();
    EXPECT_TRUE(isClose(frame.at(middle), lit(glm::vec3(1))));
    EXPECT_EQ(frame.at({1.1f, 0, 0}), black);
    EXPECT_EQ(frame.view.projection, glm::ortho(-2.f, 2.f, -2.f, 2.f, 0.f, 10.f));
}

TEST_F(Gltf, APerspectiveCameraMayBeInfiniteAndTakesThePicturesAspect) {
    file.json["cameras"][0] = R"({"type": "perspective",
        "perspective": {"yfov": 0.5, "znear": 0.25, "aspectRatio": 1}})"_json;
    const Picture frame = draw(open(file.save(folder)), {}, {130, 65});
    EXPECT_EQ(frame.view.projection, glm::infinitePerspective(0.5f, 2.f, 0.25f));
    EXPECT_TRUE(isClose(frame.at(middle), lit(glm::vec3(1))));
}

TEST_F(Gltf, AFileWithoutLightsOrCameraIsLitAndFramed) {
    file.json["scenes"][0]["nodes"] = {0};
    const Picture frame = picture();
    EXPECT_GT(frame.at({0.95f, 0.95f, 0}).g, 0.5f);
    EXPECT_LT(frame.at({1.06f, 0, 0}).g, 0.2f);
}

TEST_F(Gltf, AScaledParentMovesALightAndLeavesItsRange) {
    file.light() = {{"type", "point"}, {"range", 10}};
    file.json["nodes"][1]["translation"] = {1, 0, 0};
    file.json["nodes"][3] = {{"scale", {2, 2, 2}}, {"children", {1}}};
    file.json["scenes"][0]["nodes"] = {0, 3};
    const chiaro::LightSet lights = open(file.save(folder)).lights;
    const auto light = lights.get<chiaro::PointLight>(lights.ids()[0]);
    EXPECT_EQ(light.position, glm::vec3(2, 0, 0));
    EXPECT_TRUE(isClose(chiaro::arrive(light, {2, 5, 0}).falloff, 0.0375f));
}

TEST_F(Gltf, ASpotFollowsTheExtensionsRamp) {
    file.light() =
        R"({"type": "spot", "spot": {"innerConeAngle": 0.2, "outerConeAngle": 0.6}})"_json;
    const chiaro::LightSet lights = open(file.save(folder)).lights;
    const auto spot = lights.get<chiaro::SpotLight>(lights.ids()[0]);
    const float ramp = (std::cos(0.4f) - std::cos(0.6f)) / (std::cos(0.2f) - std::cos(0.6f));
    EXPECT_TRUE(
        isClose(chiaro::arrive(spot, {std::sin(0.4f), 0, -std::cos(0.4f)}).cone, ramp * ramp));
}

TEST_F(Gltf, AScaleOfZeroLeavesLightsAndCamerasAsTheyAre) {
    const float half = std::sqrt(0.5f);
    file.light() = {{"type", "spot"}, {"spot", Json::object()}};
    file.json["nodes"][1]["rotation"] = {0, half, 0, half};
    file.json["scenes"][0]["nodes"] = {0, 3};
    for (const char* parent : {R"({"scale": [0, 0, 0]})", R"({"scale": [0, 1, 1]})",
                               R"({"scale": [1e-30, 1e-30, 1e-30]})",
                               R"({"matrix": [0,0,0,0, 0,2,0,0, 0,0,2,0, 0,0,0,1]})",
                               R"({"matrix": [0,0,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,1]})"}) {
        file.json["nodes"][3] = Json::parse(parent);
        file.json["nodes"][3]["children"] = {1, 2};
        const Scene scene = open(file.save(folder));
        const auto spot = scene.lights.get<chiaro::SpotLight>(scene.lights.ids()[0]);
        EXPECT_TRUE(isClose(spot.direction, {-1, 0, 0})) << parent;
        EXPECT_TRUE(isClose(scene.camera.forward(), {0, 0, -1})) << parent;
    }
}

TEST_F(Gltf, ItsJointsAlonePlaceASkinnedMesh) {
    Json& attributes = file.primitive()["attributes"];
    attributes["JOINTS_0"] =
        file.addFloats("VEC4", {0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0});
    attributes["WEIGHTS_0"] =
        file.addFloats("VEC4", {1, 0, 0, 0, 0, 1, 0, 0, 0.5f, 0.5f, 0, 0, 1, 0, 0, 0});
    file.json["nodes"][0] = {{"mesh", 0}, {"skin", 0}, {"translation", {7, 0, 0}}};
    file.json["nodes"][3] = {{"translation", {0, 0, 1}}, {"children", {4}}};
    file.json["nodes"][4] = {{"rotation", {0, std::sqrt(0.5), 0, std::sqrt(0.5)}}};
    file.json["scenes"][0]["nodes"].push_back(3);
    file.json["skins"][0]["joints"] = {3, 4};
    Scene scene = open(file.save(folder));
    EXPECT_THAT(scene.warnings, ElementsAre());
    EXPECT_EQ(scene.objects[0].transform, glm::mat4(1));
    EXPECT_TRUE(isClose(scene.meshes[0].vertices[0].position, {-1, -1, 1}));
    EXPECT_TRUE(isClose(scene.meshes[0].vertices[1].position, {0, -1, 0}));
    EXPECT_TRUE(isClose(scene.meshes[0].vertices[1].normal, {1, 0, 0}));
    EXPECT_TRUE(isClose(scene.meshes[0].vertices[2].position, {-0.5f, 1, 1.5f}));

    // Bound where the joints are, the mesh stays where it was modelled.
    file.json["skins"][0]["inverseBindMatrices"] =
        file.addFloats("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1, 0, 0, 0, -1, 1,
                                0, 0, 1, 0, 0, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0,  1});
    scene = open(file.save(folder));
    EXPECT_TRUE(isClose(scene.meshes[0].vertices[2].position, {-1, 1, 0}));

    file.json["skins"][0]["joints"] = {3};
    EXPECT_THAT(refusal(file.save(folder)), HasSubstr("joint 1 is out of range"));
}

TEST_F(Gltf, MorphTargetsTakeTheNodesWeightsOrElseTheMeshs) {
    file.primitive()["targets"][0]["POSITION"] =
        file.addFloats("VEC3", {0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0});
    file.json["meshes"][0]["weights"] = {0.25};
    file.json["nodes"][3] = {{"mesh", 0}, {"weights", {0.5}}};
    file.json["scenes"][0]["nodes"].push_back(3);
    const Scene scene = open(file.save(folder));
    EXPECT_THAT(scene.warnings, ElementsAre());
    EXPECT_EQ(scene.meshes.at(0).vertices[0].position, glm::vec3(-1, -1, 1));
    EXPECT_EQ(scene.meshes.at(1).vertices[0].position, glm::vec3(-1, -1, 2));
}

TEST_F(Gltf, AnAnimationPointerIsNoFault) {
    file.json["extensionsUsed"] = file.json["extensionsRequired"] = {"KHR_animation_pointer"};
    file.json["animations"][0] = R"({"channels": [{"sampler": 0, "target": {"path": "pointer",
        "extensions": {"KHR_animation_pointer": {"pointer": "/materials/0/alphaCutoff"}}}}]})"_json;
    const int keys = file.addFloats("SCALAR", {0, 1});
    file.json["animations"][0]["samplers"][0] = {{"input", keys}, {"output", keys}};
    EXPECT_THAT(open(file.save(folder)).warnings, ElementsAre());
}

TEST_F(Gltf, AMirroredNodeKeepsItsFront) {
    file.pbr()["baseColorTexture"] = file.addTexture({red, green});
    file.json["nodes"][0]["scale"] = {-1, 1, 1};
    EXPECT_TRUE(isClose(picture().at(left), lit(green)));
}

TEST_F(Gltf, OnlyADoubleSidedMaterialShowsItsBack) {
    file.json["nodes"][0]["rotation"] = {0, 1, 0, 0};
    EXPECT_EQ(picture().at(middle), black);
    file.material()["doubleSided"] = true;
    Scene scene = open(file.save(folder));
    for (const Shading shading : {Shading::Flat, Shading::Gouraud, Shading::Phong}) {
        scene.setShading(shading);
        EXPECT_TRUE(isClose(draw(scene).at(middle), lit(glm::vec3(1))));
    }
}

TEST_F(Gltf, BaseColourIsFactorTimesSrgbTextureTimesVertexColour) {
    file.pbr()["baseColorFactor"] = {0.5, 1, 1, 1};
    file.pbr()["baseColorTexture"] = file.addTexture({{1, 0.6f, 1, 1}});
    file.primitive()["attributes"]["COLOR_0"] =
        file.addFloats("VEC3", {1, 1, 0.25f, 1, 1, 0.25f, 1, 1, 0.25f, 1, 1, 0.25f});
    // Drivers decode sRGB to about eight bits.
    EXPECT_TRUE(isClose(picture().at(middle), lit({0.5f, 0.3185f, 0.25f}), {.absolute = 2e-3f}));
}

TEST_F(Gltf, RoughnessIsGreenAndMetalnessIsBlue) {
    file.pbr() = {{"metallicRoughnessTexture", file.addTexture({{0, 1, 0, 1}, {0, 0.6f, 1, 1}})}};
    const Picture frame = picture();
    EXPECT_TRUE(isClose(frame.at(left), lit(glm::vec3(1))));
    EXPECT_TRUE(isClose(frame.at(right).r, 1 / (4 * std::pow(0.6f, 4.f)), {.relative = 1e-3f}));
}

TEST_F(Gltf, OcclusionDimsOnlyAmbientLight) {
    file.material()["occlusionTexture"] = file.addTexture({{0, 1, 1, 1}});
    file.material()["occlusionTexture"]["strength"] = 0.75;
    Scene scene = open(file.save(folder));
    scene.lights.setAmbient(glm::vec3(1));
    EXPECT_TRUE(isClose(draw(scene).at(middle), lit(glm::vec3(1)) + 0.25f));
}

TEST_F(Gltf, EmissionIsFactorTimesTextureTimesStrength) {
    file.light()["intensity"] = 0;
    file.material()["emissiveFactor"] = {0.5, 1, 1};
    file.material()["emissiveTexture"] = file.addTexture({red});
    file.material()["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"] = 8;
    EXPECT_TRUE(isClose(picture().at(middle), glm::vec3(4, 0, 0)));
}

TEST_F(Gltf, ANormalMapsGreenPointsUpWithOrWithoutTangents) {
    file.material()["normalTexture"] = file.addTexture({{0.5f, 0.8f, 0.9f, 1}}); // (0, 0.6, 0.8)
    file.json["nodes"][1]["rotation"] = {-std::sqrt(0.1), 0, 0, std::sqrt(0.9)}; // from there
    const auto cosine = [&] {
        Scene scene = open(file.save(folder));
        scene.setModel(chiaro::Model::Lambert);
        return draw(scene).at(middle).r / glm::pi<float>();
    };
    EXPECT_NEAR(cosine(), 1, 0.005f);
    file.primitive()["attributes"]["TANGENT"] =
        file.addFloats("VEC4", {1, 0, 0, -1, 1, 0, 0, -1, 1, 0, 0, -1, 1, 0, 0, -1});
    EXPECT_NEAR(cosine(), 0.28f, 0.005f) << "the file's own tangents turn green downwards";
}

TEST_F(Gltf, ANormalMapTurnsAndMirrorsWithItsTransform) {
    file.material()["normalTexture"] = file.addTexture({{0.74f, 0.68f, 0.9f, 1}});
    const int tangents = file.addFloats("VEC4", {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1});
    // A quarter turn makes the map's rows run down the square, and its top the square's right.
    const std::map<std::string, glm::vec3> normals{
        {R"({"scale": [3, 0.5]})", {0.48f, 0.36f, 0.8f}},
        {R"({"scale": [-1, 1]})", {-0.48f, 0.36f, 0.8f}},
        {R"({"scale": [1, -1]})", {0.48f, -0.36f, 0.8f}},
        {R"({"rotation": 1.5707963})", {0.36f, -0.48f, 0.8f}},
        {R"({"rotation": 1.5707963, "scale": [1, -2]})", {0.36f, 0.48f, 0.8f}}};
    for (const auto& [transform, normal] : normals) {
        file.material()["normalTexture"]["extensions"]["KHR_texture_transform"] =
            Json::parse(transform);
        file.primitive()["attributes"].erase("TANGENT");
        for (const char* kind : {"derived", "the file's"}) {
            const Scene scene = open(file.save(folder));
            renderer.load(scene);
            const Sample pixel = readSamples(renderer, scene, {}, {9, 9}, glm::ivec2(4)).at(0);
            EXPECT_TRUE(isClose(pixel.surface.normal, normal, {.absolute = 0.01f}))
                << transform << ' ' << kind;
            file.primitive()["attributes"]["TANGENT"] = tangents;
        }
    }
}

TEST_F(Gltf, AlphaIsIgnoredCutOrBlended) {
    makeUnlit();
    file.pbr()["baseColorFactor"] = {1, 1, 1, 0.4};
    EXPECT_EQ(picture().at(middle), glm::vec3(1));
    file.material()["alphaMode"] = "MASK";
    EXPECT_EQ(picture().at(middle), black);
    file.material()["alphaCutoff"] = 0.3;
    EXPECT_EQ(picture().at(middle), glm::vec3(1));
    file.material()["alphaMode"] = "BLEND";
    EXPECT_TRUE(isClose(picture().at(middle), glm::vec3(0.4f)));
}

TEST_F(Gltf, BlendedObjectsAreDrawnFarToNearAndCutOutsHideNothing) {
    Scene scene = open(file.save(folder));
    scene.objects.clear();
    const auto addPane = [&](float z, glm::vec3 color, Alpha alpha) {
        const Material pane{
            .lit = {.diffuse = color, .alpha = 0.25f}, .alpha = alpha, .unlit = true};
        scene.add(Object{0, scene.add(pane), glm::translate(glm::mat4(1), {0, 0, z})});
    };
    addPane(2, {0, 0, 1}, Alpha::Mask);
    addPane(1, red, Alpha::Blend);
    addPane(0, green, Alpha::Blend);
    EXPECT_TRUE(isClose(draw(scene).at(middle), glm::vec3(0.25f, 0.1875f, 0)));
}

TEST_F(Gltf, TheTrianglesOfOneBlendedMeshAreDrawnFarToNear) {
    makeUnlit();
    file.material()["alphaMode"] = "BLEND";
    file.pbr()["baseColorFactor"] = {1, 1, 1, 0.5};
    file.primitive()["mode"] = 4;
    file.primitive()["attributes"] = {
        {"POSITION",
         file.addFloats("VEC3", {-1, -1, 1, 1, -1, 1, 0, 1, 1, -1, -1, 0, 1, -1, 0, 0, 1, 0})},
        {"COLOR_0",
         file.addFloats("VEC3", {1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0})}};
    EXPECT_TRUE(isClose(picture().at(middle), glm::vec3(0.5f, 0.25f, 0)));
}

TEST_F(Gltf, TexturesFollowTheirTransformAndUvSet) {
    makeUnlit();
    file.pbr()["baseColorTexture"] = file.addTexture({red, green});
    Json& reference = file.pbr()["baseColorTexture"];
    EXPECT_EQ(picture().at(left), glm::vec3(red));
    reference["extensions"]["KHR_texture_transform"]["offset"] = {0.5, 0};
    EXPECT_EQ(picture().at(left), glm::vec3(green));
    reference["texCoord"] = 1;
    file.primitive()["attributes"]["TEXCOORD_1"] = file.addFloats("VEC2", {1, 0, 0, 0, 1, 0, 0, 0});
    EXPECT_EQ(picture().at(left), glm::vec3(red));
}

TEST_F(Gltf, AHiddenParentHidesItsLight) {
    file.json["nodes"][3] =
        R"({"children": [1], "extensions": {"KHR_node_visibility": {"visible": false}}})"_json;
    file.json["scenes"][0]["nodes"] = {0, 2, 3};
    EXPECT_EQ(picture().at(middle), black);
}

TEST_F(Gltf, SparseValuesReplaceTheirElements) {
    const int values = file.addFloats("VEC3", {3, 4, 0});
    const int places = file.addFloats("SCALAR", {std::bit_cast<float>(3)});
    file.json["accessors"][0]["sparse"] = {
        {"count", 1},
        {"indices", {{"bufferView", places}, {"componentType", GL_UNSIGNED_INT}}},
        {"values", {{"bufferView", values}}}};
    EXPECT_EQ(open(file.save(folder)).meshes[0].vertices[3].position, glm::vec3(3, 4, 0));
}

TEST_F(Gltf, AFileAsPeopleSaveItGivesTheSamePicture) {
    file.pbr()["baseColorTexture"] = file.addTexture({red, green});
    const Picture clean = picture();
    EXPECT_EQ(draw(open(folder.write("Модель 1.GLB", file.binary()))).pixels, clean.pixels);

    folder.write("My Maps/Ünï+code.png", pngRow({red, green}));
    file.json["images"][0] = {{"uri", "my%20maps\\Ünï+code.PNG"}};
    file.json["buffers"][0]["uri"] = "DATA.BIN";
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : file.json.dump(1)) {
        text += letter == '\n' ? "\r\n" : std::string(1, letter);
    }
    EXPECT_EQ(draw(open(folder.write("模型.GLTF", text))).pixels, clean.pixels);
}

TEST_F(Gltf, AMissingTextureIsAWarningThatNamesIt) {
    file.pbr()["baseColorTexture"] = file.addTexture({red});
    file.json["images"][0] = {{"uri", "gone.png"}};
    const Scene scene = open(file.save(folder));
    EXPECT_THAT(scene.warnings, ElementsAre(HasSubstr("gone.png")));
    EXPECT_TRUE(isClose(draw(scene).at(middle), lit(glm::vec3(1))));
}

TEST_F(Gltf, WhatIsPassedOverIsAWarning) {
    file.json["extensionsUsed"] = {"KHR_materials_sheen"};
    file.json["meshes"][0]["primitives"][1] = {{"material", 0}};
    EXPECT_THAT(open(file.save(folder)).warnings,
                ElementsAre(HasSubstr("attributes"), HasSubstr("KHR_materials_sheen")));
}

TEST(GltfFaults, EachIsRefusedByName) {
    struct Fault {
        const char* pointer;
        Json value;
        const char* message;
    };
    const Folder folder;
    for (const Fault& fault : std::initializer_list<Fault>{
             {"/extensionsRequired/0", "KHR_draco_mesh_compression", "requires KHR_draco"},
             {"/asset/version", "1.0", "glTF 1.0"},
             {"/scene", 4, "scene 4 is out of range"},
             {"/scenes/0/nodes/0", 9, "node 9 is out of range"},
             {"/scenes/0/nodes/0", 0.5, "no triangles"},
             {"/nodes/0/children/0", 0, "its own ancestor"},
             {"/nodes/0/mesh", 1, "mesh 1 is out of range"},
             {"/nodes/0/scale", {1, 1}, "needs 3"},
             {"/nodes/0/translation", {1e20, 0, 0}, "farther out"},
             {"/nodes/2/camera", 3, "camera 3 is out of range"},
             {"/cameras/0/orthographic/xmag", 0, "camera sees nothing"},
             {"/meshes/0/primitives/0/material", 2, "material 2 is out of range"},
             {"/meshes/0/primitives/0/indices", 0, "vertex index -1 is out of range"},
             {"/meshes/0/primitives/0/mode", 4, "whole triangles"},
             {"/meshes/0/primitives/0/attributes/NORMAL", 7, "accessor 7 is out of range"},
             {"/accessors/0/count", 5, "past the end of its buffer view"},
             {"/accessors/1/count", 3, "NORMAL and POSITION differ"},
             {"/bufferViews/0/byteOffset", 4000, "past the end of its buffer"},
             {"/buffers/0/uri", "gone.bin", "gone.bin"},
             {"/materials/0/normalTexture/index", 0, "texture 0 is out of range"},
             {"/materials/0/pbrMetallicRoughness/metallicFactor", 2, "metallic is 2"},
             {"/extensions/KHR_lights_punctual/lights/0/intensity", -1, "intensity is -1"}}) {
        GltfFile file;
        file.json[Json::json_pointer(fault.pointer)] = fault.value;
        EXPECT_THAT(refusal(file.save(folder)), HasSubstr(fault.message)) << fault.pointer;
    }
}

TEST(GltfFaults, AFileCutShortAnywhereIsRefused) {
    const Folder folder;
    const GltfFile file;
    const std::string whole = file.binary();
    for (std::size_t length = 0; length < whole.size(); length += 7) {
        EXPECT_THAT(refusal(folder.write("cut.glb", whole.substr(0, length))),
                    HasSubstr("cut.glb"));
    }
    const fs::path text = file.save(folder);
    folder.write("data.bin", file.buffer.substr(4));
    EXPECT_THAT(refusal(text), HasSubstr("data.bin"));
    fs::resize_file(text, 100);
    EXPECT_THAT(refusal(text), HasSubstr("incomplete"));
}

} // namespace
} // namespace viewer::test
