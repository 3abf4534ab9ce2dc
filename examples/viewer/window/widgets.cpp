#include "viewer/window/widgets.hpp"

#include <chiaro/srgb.hpp>

#include <algorithm>

namespace viewer {

bool slider(const char* label, float& value, float least, float most, const char* format) {
    return ImGui::SliderFloat(label, &value, least, most, format, ImGuiSliderFlags_AlwaysClamp);
}

bool magnitude(const char* label, float& value, float most) {
    return ImGui::DragFloat(label, &value, std::max(value, 0.05f) / 100, 0, most, "%.4g",
                            ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
}

bool colorEdit(const char* label, glm::vec3& color) {
    glm::vec3 shown = chiaro::linearToSrgb(color);
    if (!ImGui::ColorEdit3(label, &shown.x)) {
        return false;
    }
    color = chiaro::srgbToLinear(glm::clamp(shown, 0.f, 1.f));
    return true;
}

bool choose(const char* label, std::size_t& chosen, std::size_t count,
            const std::function<std::string(std::size_t)>& labelOf) {
    if (!ImGui::BeginCombo(label, chosen < count ? labelOf(chosen).c_str() : "mixed",
                           ImGuiComboFlags_HeightLarge)) {
        return false;
    }
    bool changed = false;
    for (std::size_t index = 0; index < count; ++index) {
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::Selectable(labelOf(index).c_str(), index == chosen)) {
            chosen = index;
            changed = true;
        }
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return changed;
}

} // namespace viewer
