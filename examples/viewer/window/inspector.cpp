#include "viewer/window/inspector.hpp"

#include "viewer/compare/difference.hpp"

#include <chiaro/srgb.hpp>
#include <imgui.h>

#include <sstream>

namespace viewer {
namespace {

/// A swatch, then the three channels or, where room is short, the luminance.
void showColor(glm::vec3 color, bool inFull) {
    if (color == glm::vec3(0)) {
        ImGui::TextDisabled("0");
        return;
    }
    const glm::vec3 shown = chiaro::linearToSrgb(glm::clamp(color, 0.f, 1.f));
    const float side = ImGui::GetTextLineHeight();
    ImGui::BeginGroup();
    ImGui::ColorButton("swatch", {shown.r, shown.g, shown.b, 1},
                       ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop,
                       {side, side});
    ImGui::SameLine(0, side / 3);
    if (inFull) {
        ImGui::TextUnformatted(textOf(color, 3).c_str());
    } else {
        ImGui::Text("%.3g", chiaro::luminance(color));
    }
    ImGui::EndGroup();
    if (ImGui::IsItemHovered()) {
        ImGui::SetTooltip("Linear RGB %s", textOf(color, 6).c_str());
    }
}

/// A click on a light's name shows it alone, and another brings the picture back.
void showLightName(const std::string& name, int index, Settings& settings) {
    const bool alone = settings.show == Show::OneLight && settings.light == index;
    if (ImGui::Selectable(name.c_str(), alone)) {
        settings.show = alone ? Show::Lit : Show::OneLight;
        settings.light = index;
    }
}

void showRows(const Table& table, Settings& settings) {
    if (table.rows.empty() ||
        !ImGui::BeginTable("Lights", static_cast<int>(table.columns.size()),
                           ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit)) {
        return;
    }
    for (const std::string& column : table.columns) {
        ImGui::TableSetupColumn(column.c_str());
    }
    ImGui::TableHeadersRow();
    int id = 0; // ImGui tells items apart by their labels, which repeat here
    for (const Table::Row& row : table.rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            ImGui::TableNextColumn();
            ImGui::PushID(id++);
            const Table::Cell& cell = row.cells[column];
            if (const auto* color = std::get_if<glm::vec3>(&cell)) {
                showColor(*color, table.columns[column] == "total");
            } else if (column == 0 && row.light) {
                showLightName(std::get<std::string>(cell), static_cast<int>(*row.light), settings);
            } else {
                ImGui::TextUnformatted(std::get<std::string>(cell).c_str());
            }
            ImGui::PopID();
        }
    }
    ImGui::EndTable();
}

} // namespace

bool Inspector::watchInput(Workspace& workspace, glm::ivec2 size) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool dragged = io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > 4;
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) && !dragged && !io.WantCaptureMouse) {
        pixel_ = glm::ivec2(io.MousePos.x * io.DisplayFramebufferScale.x,
                            io.MousePos.y * io.DisplayFramebufferScale.y);
        workspace.playing = false;
    }
    const bool resized = std::exchange(size_, size) != size;
    if (resized || workspace.playing) {
        pixel_.reset();
    }
    return resized || io.MouseWheel != 0 || ImGui::IsAnyMouseDown() || ImGui::IsAnyItemActive() ||
           ImGui::IsMouseReleased(ImGuiMouseButton_Left);
}

void Inspector::render(Workspace& workspace, Renderer& renderer, glm::ivec2 size) {
    const bool showsDifference = workspace.settings.show == Show::Difference;
    workspace.playing = workspace.playing && !showsDifference;
    const bool isBusy = watchInput(workspace, size);
    const bool refreshes = std::exchange(isStale_, isBusy) && !isBusy;
    const Scene& scene = workspace.scene;
    if (refreshes && pixel_) {
        table_ = tableOf(scene, explainPixel(renderer, scene, workspace.settings, size, *pixel_));
    }
    if (!showsDifference || isBusy) {
        renderer.render(scene, workspace.settings, size);
    } else if (refreshes) {
        std::ostringstream verdict;
        if (const auto comparison = renderDifference(renderer, scene, workspace.settings, size)) {
            verdict << *comparison;
        }
        workspace.verdict = verdict.str();
    }
    if (pixel_ && !table_.heading.empty()) {
        showExplanation(workspace, size);
    }
}

void Inspector::showExplanation(Workspace& workspace, glm::ivec2 size) {
    const float scale = ImGui::GetIO().DisplayFramebufferScale.y;
    const glm::vec2 spot = (glm::vec2(*pixel_) + 0.5f) / scale;
    const glm::vec2 room = glm::vec2(size) / scale;
    ImGui::GetBackgroundDrawList()->AddCircle({spot.x, spot.y}, 6, IM_COL32_BLACK, 0, 4);
    ImGui::GetBackgroundDrawList()->AddCircle({spot.x, spot.y}, 6, IM_COL32_WHITE, 0, 2);

    // It keeps to the half of the picture that the pixel is not in.
    const float low = spot.y < room.y / 2 ? 1 : 0;
    ImGui::SetNextWindowPos({0, low * room.y}, ImGuiCond_Always, {0, low});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {room.x, room.y / 2});
    bool open = true;
    if (ImGui::Begin("Why this colour?", &open,
                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_HorizontalScrollbar |
                         ImGuiWindowFlags_NoMove)) {
        for (const std::string& line : table_.heading) {
            ImGui::TextUnformatted(line.c_str());
        }
        showRows(table_, workspace.settings);
        for (const std::string& note : table_.notes) {
            ImGui::TextUnformatted(note.c_str());
        }
        if (!table_.rows.empty()) {
            ImGui::TextDisabled(
                "Linear light, before exposure. Click a light's name to see it alone.");
        }
    }
    ImGui::End();
    if (!open) {
        pixel_.reset();
    }
}

} // namespace viewer
