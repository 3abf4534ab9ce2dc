#pragma once

#include "viewer/scene/names.hpp"

#include <imgui.h>

// Each widget returns whether the user changed its value, and keeps that value valid.

namespace viewer {

bool slider(const char* label, float& value, float least, float most, const char* format = "%.2f");

/// For a quantity of any size, from 0 to `most`: dragging scales it.
bool magnitude(const char* label, float& value, float most);

/// A linear colour, shown in sRGB as a display would show it.
bool colorEdit(const char* label, glm::vec3& color);

/// A drop-down list of `count` labels.
bool choose(const char* label, std::size_t& chosen, std::size_t count,
            const std::function<std::string(std::size_t)>& labelOf);

/// Shows "mixed" for no value.
template <class Enum>
bool choose(const char* label, std::optional<Enum>& value) {
    std::size_t index = value ? static_cast<std::size_t>(*value) : names<Enum>.size();
    if (!choose(label, index, names<Enum>.size(), [](std::size_t i) { return names<Enum>[i]; })) {
        return false;
    }
    value = static_cast<Enum>(index);
    return true;
}

template <class Enum>
bool choose(const char* label, Enum& value) {
    std::optional<Enum> chosen = value;
    const bool changed = choose(label, chosen);
    value = *chosen;
    return changed;
}

} // namespace viewer
