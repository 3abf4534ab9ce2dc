#include "viewer/options.hpp"
#include "viewer/window/panel.hpp"
#include "viewer/window/widgets.hpp"

namespace viewer {
namespace {

bool editCone(chiaro::SpotLight& spot) {
    bool changed = ImGui::SliderAngle("Cutoff", &spot.cutoff, 0, 180, "%.1f deg",
                                      ImGuiSliderFlags_AlwaysClamp);
    changed |= slider("Penumbra", spot.penumbra, 0, 1);
    changed |= slider("Exponent", spot.exponent, 0, 128, "%.1f");
    return changed;
}

bool editRange(float& range, float sceneSize) {
    bool limited = range < chiaro::unlimited;
    const bool toggled = ImGui::Checkbox("##Limited", &limited);
    if (toggled) {
        range = limited ? sceneSize : chiaro::unlimited;
    }
    ImGui::SameLine();
    if (!limited) {
        ImGui::TextUnformatted("Limit the range");
        return toggled;
    }
    return magnitude("Range", range, chiaro::limits::coordinate) || toggled;
}

/// Shows it in the file's coordinates.
bool editPosition(glm::vec3& position, glm::dvec3 origin, float pace) {
    glm::dvec3 shown = origin + glm::dvec3(position);
    if (!ImGui::DragScalarN("Position", ImGuiDataType_Double, &shown.x, 3, pace, nullptr, nullptr,
                            "%.2f")) {
        return false;
    }
    position = shown - origin;
    return true;
}

template <chiaro::LightType L>
bool edit(L& light, const Scene& scene) {
    constexpr bool hasPlace = requires {
        light.position;
    };
    bool changed = colorEdit("Colour", light.color);
    changed |= magnitude("Intensity", light.intensity, chiaro::limits::brightness);
    if constexpr (requires { light.direction; }) {
        changed |= ImGui::DragFloat3("Direction", &light.direction.x, 0.01f, 0, 0, "%.2f");
    }
    if constexpr (hasPlace) {
        const float sceneSize = scene.camera.distance;
        changed |= editPosition(light.position, scene.origin, sceneSize / 300);
        changed |= editRange(light.range, sceneSize);
    }
    if constexpr (std::is_same_v<L, chiaro::SpotLight>) {
        changed |= editCone(light);
    }
    if (ImGui::TreeNode("Classic terms")) {
        changed |= colorEdit("Ambient", light.ambient);
        changed |= colorEdit("Diffuse", light.diffuse);
        changed |= colorEdit("Specular", light.specular);
        if constexpr (hasPlace) {
            changed |=
                ImGui::DragFloat3("Attenuation", &light.attenuation.x, 0.01f, 0, 100, "%.2f");
            changed |= choose("Fade", light.fade);
        }
        ImGui::TreePop();
    }
    return changed;
}

void editChosen(Workspace& workspace) {
    Scene& scene = workspace.scene;
    choose("Light", workspace.chosenLight, scene.namedLights.size(),
           [&](std::size_t index) { return scene.namedLights[index].name; });
    const chiaro::LightId id = scene.namedLights[workspace.chosenLight].id;
    chiaro::Light light = scene.lights.get(id);
    if (std::visit([&](auto& kind) { return edit(kind, scene); }, light)) {
        const auto fault = chiaro::validate(light);
        workspace.error = fault ? fault->what() : "";
        if (!fault) {
            scene.lights.set(id, light);
        }
    }
}

/// A new light shines from the camera, and is about as bright as white at its target.
void addOrRemove(Workspace& workspace) {
    Scene& scene = workspace.scene;
    const Camera& camera = scene.camera;
    const float full = fullIntensity(scene.materials.front().lit.model) / 2;
    const float candela =
        std::min(full * camera.distance * camera.distance, chiaro::limits::brightness);
    const auto offer = [&](const std::string& kind, const chiaro::Light& light) {
        if (ImGui::Button(("+ " + kind).c_str()) && !chiaro::validate(light)) {
            workspace.chosenLight = scene.namedLights.size();
            scene.add(kind + " " + std::to_string(workspace.chosenLight + 1), light);
        }
        ImGui::SameLine();
    };
    offer("Sun", chiaro::DirectionalLight{.direction = camera.forward(), .intensity = full});
    offer("Point", chiaro::PointLight{.position = camera.position, .intensity = candela});
    offer("Spot", chiaro::SpotLight{.position = camera.position,
                                    .direction = camera.forward(),
                                    .cutoff = camera.verticalField / 4,
                                    .penumbra = 0.2f,
                                    .intensity = candela});
    if (scene.namedLights.empty()) {
        ImGui::NewLine();
    } else if (ImGui::Button("Remove")) {
        const auto chosen =
            scene.namedLights.begin() + static_cast<std::ptrdiff_t>(workspace.chosenLight);
        scene.lights.remove(chosen->id);
        scene.namedLights.erase(chosen);
        workspace.chosenLight = 0;
    }
}

} // namespace

void showLights(Workspace& workspace) {
    Scene& scene = workspace.scene;
    if (int count = static_cast<int>(scene.lights.size() - scene.namedLights.size());
        scene.setLightCount &&
        ImGui::SliderInt("Count", &count, 1, mostLights, "%d",
                         ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp)) {
        scene.setLightCount(scene, count);
    }
    if (glm::vec3 ambient = scene.lights.ambient(); colorEdit("Ambient", ambient)) {
        scene.lights.setAmbient(ambient);
    }
    if (!scene.namedLights.empty()) {
        editChosen(workspace);
    }
    addOrRemove(workspace);
}

} // namespace viewer
