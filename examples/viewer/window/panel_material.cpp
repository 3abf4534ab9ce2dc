#include "viewer/window/panel.hpp"
#include "viewer/window/widgets.hpp"

namespace viewer {
namespace {

void editToon(chiaro::Material& material) {
    slider("Threshold", material.threshold, -1, 1);
    slider("Softness", material.softness, 0, 1);
    ImGui::SliderInt("Bands", &material.bands, 1, 8, "%d", ImGuiSliderFlags_AlwaysClamp);
    colorEdit("Form shadow", material.formShadow);
    colorEdit("Cast shadow", material.castShadow);
    colorEdit("Rim", material.rim);
    slider("Rim width", material.rimWidth, 0, 1);
}

void editResponse(chiaro::Material& material) {
    choose("Model", material.model);
    if (material.model == chiaro::Model::Pbr) {
        slider("Metallic", material.metallic, 0, 1);
        slider("Roughness", material.roughness, 0, 1);
    } else if (material.model != chiaro::Model::Lambert) {
        colorEdit("Specular", material.specular);
        magnitude("Shininess", material.shininess, chiaro::limits::exponent);
    }
    if (material.model == chiaro::Model::Toon) {
        editToon(material);
    }
    colorEdit("Ambient", material.ambient);
    colorEdit("Emission", material.emission);
}

} // namespace

void showMaterial(Workspace& workspace) {
    std::vector<Material>& materials = workspace.scene.materials;
    ImGui::PushID("material");
    choose("Name", workspace.chosenMaterial, materials.size(),
           [&](std::size_t index) { return materials[index].name; });
    Material& material = materials[workspace.chosenMaterial];
    const bool ambientFollows = material.lit.ambient == material.lit.diffuse;
    if (colorEdit("Base colour", material.lit.diffuse) && ambientFollows) {
        material.lit.ambient = material.lit.diffuse;
    }
    if (!material.unlit) {
        editResponse(material.lit);
    }
    if (material.maps.contains(Map::Normal)) {
        slider("Normal map", material.normalScale, 0, 4);
    }
    ImGui::Checkbox("Double-sided", &material.doubleSided);
    ImGui::PopID();
}

} // namespace viewer
