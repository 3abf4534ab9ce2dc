#include "viewer/window/panel.hpp"

#include "viewer/built_in/built_in.hpp"
#include "viewer/explain/table.hpp"
#include "viewer/window/widgets.hpp"

#include <chiaro/heat.hpp>

#include <algorithm>

namespace viewer {
namespace {

/// The value that all items share, if they do.
template <class Items, class Get>
auto common(const Items& items, Get get) {
    const auto first = get(items.front());
    const bool shared = std::all_of(items.begin(), items.end(),
                                    [&](const auto& item) { return get(item) == first; });
    return shared ? std::optional(first) : std::nullopt;
}

void showMessage(const std::string& text, const ImVec4& color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextWrapped("%s", text.c_str());
    ImGui::PopStyleColor();
}

void showScene(Workspace& workspace) {
    Scene& scene = workspace.scene;
    if (ImGui::BeginCombo("Scene", scene.name.c_str())) {
        for (const std::string& name : builtInNames()) {
            if (ImGui::Selectable(name.c_str(), name == scene.name)) {
                workspace.wantedScene = name;
                workspace.settings.bounce = name == "room";
            }
        }
        ImGui::EndCombo();
    }
    if (ImGui::Button("Reset view")) {
        scene.camera = workspace.home;
    }
    if (scene.animate) {
        ImGui::SameLine();
        ImGui::Checkbox("Animate", &workspace.playing);
    }
    showMessage("Click the picture to ask why it has that colour. Drag to orbit, right-drag to "
                "pan, scroll to zoom. Drop a glTF, OBJ or heightmap "
                "here to open it.",
                ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
    if (!workspace.error.empty()) {
        showMessage(workspace.error, {1, 0.45f, 0.4f, 1});
    }
    for (const std::string& warning : scene.warnings) {
        showMessage(warning, {1, 0.8f, 0.35f, 1});
    }
}

/// `labels` are for the heat scale's colours at 0, 1, 2, 4 and so on.
void showHeatLegend(const std::array<const char*, 8>& labels) {
    for (std::size_t stop = 0; stop < labels.size(); ++stop) {
        const glm::vec3 color =
            chiaro::linearToSrgb(chiaro::heat(static_cast<float>((1U << stop) >> 1U)));
        const float ink = color.g > 0.6f ? 0 : 1;
        ImGui::PushStyleColor(ImGuiCol_Button, {color.r, color.g, color.b, 1});
        ImGui::PushStyleColor(ImGuiCol_Text, {ink, ink, ink, 1});
        ImGui::SmallButton(labels[stop]);
        ImGui::PopStyleColor(2);
        ImGui::SameLine(0, 1);
    }
    ImGui::NewLine();
}

/// What the view that is shown needs, to be read or steered.
void showLegend(Workspace& workspace) {
    Settings& settings = workspace.settings;
    const int lightCount = static_cast<int>(workspace.scene.lights.size());
    if (settings.show == Show::LightCount) {
        ImGui::TextUnformatted("Lights visited:");
        showHeatLegend({"0", "1", "2", "4", "8", "16", "32", "64+"});
    } else if (settings.show == Show::Difference) {
        ImGui::TextUnformatted("Share of the tolerance:");
        showHeatLegend({"0", "3%", "6%", "12%", "25%", "50%", "100%", "200%"});
        ImGui::TextWrapped("%s", workspace.verdict.c_str());
    } else if (settings.show == Show::Shadows) {
        ImGui::TextWrapped(
            "White is lit, blue is turned away (form shadow) and red is blocked (cast shadow).");
    } else if (settings.show == Show::OneLight && lightCount > 0) {
        ImGui::InputInt("Light number", &settings.light);
        settings.light = std::clamp(settings.light, 0, lightCount - 1);
        ImGui::TextUnformatted(
            lightName(workspace.scene, static_cast<std::size_t>(settings.light)).c_str());
    }
}

void showShading(Workspace& workspace) {
    Scene& scene = workspace.scene;
    Settings& settings = workspace.settings;
    if (auto shading = common(scene.objects, [](const Object& object) { return object.shading; });
        choose("Shading", shading)) {
        scene.setShading(*shading);
    }
    if (auto model = common(scene.materials, [](const Material& item) { return item.lit.model; });
        choose("Model", model)) {
        scene.setModel(*model);
    }
    choose("Path", settings.path);
    choose("Show", settings.show);
    showLegend(workspace);
    if (settings.showsLight()) {
        choose("Tone map", settings.toneMap);
        slider("Exposure", settings.exposure, -24, 24, "%+.1f stops");
    }
    ImGui::Checkbox("Wireframe", &settings.wireframe);
    ImGui::SameLine();
    ImGui::Checkbox("Antialias", &settings.antialias);
}

void showShadows(Settings& settings, const Renderer& renderer) {
    ImGui::Checkbox("Cast shadows", &settings.shadows);
    if (renderer.shadows() == nullptr) {
        return;
    }
    const auto nameOf = [](std::size_t i) {
        return i == 0 ? "each light's own" : names<chiaro::ShadowEdge>[i - 1];
    };
    std::size_t edge = settings.shadowEdge ? static_cast<std::size_t>(*settings.shadowEdge) + 1 : 0;
    if (choose("Edge", edge, names<chiaro::ShadowEdge>.size() + 1, nameOf)) {
        settings.shadowEdge =
            edge == 0 ? std::nullopt : std::optional(static_cast<chiaro::ShadowEdge>(edge - 1));
    }
    const chiaro::gl::ShadowStatistics atlas = renderer.shadows()->statistics();
    ImGui::Text("%zu maps fill %.0f%% of %d x %d", atlas.maps, 100.0 * atlas.atlasUse,
                atlas.atlasSize, atlas.atlasSize);
    if (atlas.shrunkLights + atlas.droppedLights > 0) {
        ImGui::Text("%zu lights shrunk, %zu dropped%s", atlas.shrunkLights, atlas.droppedLights,
                    atlas.outOfMemory ? ": out of memory" : "");
    }
}

void showIndirect(Scene& scene, Settings& settings, const Renderer& renderer) {
    if (scene.sky) {
        slider("Sky", scene.sky->intensity, 0, 8, "%.2f times");
    }
    if (scene.sky && scene.sky->panorama) {
        ImGui::SliderAngle("Sky's turn", &scene.sky->turn, -180, 180, "%.0f degrees",
                           ImGuiSliderFlags_AlwaysClamp);
    }
    ImGui::Checkbox("Bounce light", &settings.bounce);
    if (renderer.bounce() == nullptr) {
        return;
    }
    slider("Bounce", settings.bounceIntensity, 0, 4, "%.2f times");
    const chiaro::gl::BounceProgress progress = renderer.bounce()->progress();
    const std::string label = std::to_string(progress.probes - progress.waiting) + " of " +
                              std::to_string(progress.probes) + " probes";
    ImGui::ProgressBar(1 - share(progress.waiting, progress.probes), {-1, 0}, label.c_str());
}

void showTimes(const Scene& scene, const Renderer& renderer) {
    const float perSecond = ImGui::GetIO().Framerate;
    ImGui::Text("%.1f ms a frame, %.0f a second", 1000 / perSecond, perSecond);
    ImGui::TextDisabled("%-10s %9s %9s", "", "CPU ms", "GPU ms");
    for (const StageTime& stage : renderer.times()) {
        ImGui::Text("%-10s %9.2f %9.2f", stage.name, stage.cpu, stage.gpu);
    }
    ImGui::Text("%zu triangles, %zu lights", scene.triangleCount(), scene.lights.size());
    ImGui::TextWrapped("%s", reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
}

bool section(const char* title, bool open) {
    return ImGui::CollapsingHeader(title, open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
}

} // namespace

void showPanel(Workspace& workspace, const Renderer& renderer) {
    ImGui::PushItemWidth(-7.5f * ImGui::GetFontSize());
    showScene(workspace);
    if (section("Picture", true)) {
        showShading(workspace);
    }
    if (section("Lights", true)) {
        showLights(workspace);
    }
    if (section("Shadows", false)) {
        showShadows(workspace.settings, renderer);
    }
    if (section("Sky and bounce", false)) {
        showIndirect(workspace.scene, workspace.settings, renderer);
    }
    if (section("Material", false)) {
        showMaterial(workspace);
    }
    if (section("Frame times", true)) {
        showTimes(workspace.scene, renderer);
    }
    ImGui::PopItemWidth();
}

} // namespace viewer
