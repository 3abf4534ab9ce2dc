#include "viewer/explain/table.hpp"

#include <algorithm>
#include <iomanip>
#include <iterator>
#include <sstream>

namespace viewer {
namespace {

/// Of the lights that add nothing, so many get a row and the rest a count.
constexpr std::size_t mostMissesListed = 8;

std::string textOf(float value, int digits = 3) {
    std::ostringstream text;
    text << std::setprecision(digits) << value + 0.0f; // adding 0 turns -0 into 0
    return text.str();
}

/// In the file's coordinates, with more digits the farther out the model is.
std::string positionOf(const Scene& scene, glm::vec3 position) {
    const glm::dvec3 inFile = scene.origin + glm::dvec3(position);
    const int digits = 4 + static_cast<int>(std::ceil(std::log10(1 + glm::length(scene.origin))));
    std::ostringstream text;
    text << std::setprecision(digits) << inFile.x << ' ' << inFile.y << ' ' << inFile.z;
    return text.str();
}

std::vector<std::string> headingOf(const Scene& scene, const PixelExplanation& explanation) {
    std::ostringstream title;
    title << "Pixel " << explanation.pixel.x << ',' << explanation.pixel.y << ": ";
    if (!explanation.sample) {
        return {title.str() + "the background or an unlit material, which no light changes"};
    }
    const Sample& sample = *explanation.sample;
    const Object& object = scene.objects[sample.object];
    const Material& material = scene.materials[object.material];
    title << (material.name.empty() ? "a material" : '"' + material.name + '"') << " with the "
          << names<chiaro::Model>.at(static_cast<std::size_t>(material.lit.model)) << " model and "
          << names<Shading>.at(static_cast<std::size_t>(object.shading)) << " shading"
          << (material.alpha == Alpha::Blend ? ", before blending" : "");
    return {title.str(), "Position " + positionOf(scene, sample.surface.position) + "; normal " +
                             viewer::textOf(sample.surface.normal, 3) + "; base colour " +
                             viewer::textOf(painted(material.lit, sample.paint).diffuse, 3)};
}

Table::Row rowOf(const Scene& scene, const chiaro::LightExplanation& light, bool transmits) {
    std::vector<Table::Cell> cells{
        std::to_string(light.index).append(" ").append(lightName(scene, light.index)),
        light.distance < chiaro::unlimited ? textOf(light.distance) : "-",
        textOf(light.falloff),
        textOf(light.cone),
        textOf(light.cosine),
        textOf(light.visibility),
        light.terms.ambient,
        light.terms.diffuse,
        light.terms.specular};
    if (transmits) {
        cells.emplace_back(light.terms.transmission);
    }
    cells.insert(cells.end(), {light.total, chiaro::describe(light.reason)});
    return {cells, light.index};
}

} // namespace

std::string lightName(const Scene& scene, std::size_t index) {
    constexpr std::array kinds{"sun", "point", "spot"};
    const chiaro::LightId id = scene.lights.ids()[index];
    const auto named = std::ranges::find(scene.namedLights, id, &NamedLight::id);
    return named != scene.namedLights.end() ? named->name : kinds.at(scene.lights.get(id).index());
}

std::string textOf(glm::vec3 color, int digits) {
    return textOf(color.r, digits) + ' ' + textOf(color.g, digits) + ' ' + textOf(color.b, digits);
}

Table tableOf(const Scene& scene, const PixelExplanation& explanation) {
    Table table{headingOf(scene, explanation)};
    if (!explanation.sample) {
        return table;
    }
    const chiaro::Explanation& found = explanation.found;
    const bool transmits = found.terms.transmission != glm::vec3(0);
    table.columns = {"light",      "distance", "falloff", "cone",    "n.l",
                     "visibility", "ambient",  "diffuse", "specular"};
    if (transmits) {
        table.columns.emplace_back("transmission");
    }
    table.columns.insert(table.columns.end(), {"total", "reason"});

    std::size_t misses = 0;
    std::map<chiaro::Reason, std::size_t> unlisted;
    for (const chiaro::LightExplanation& light : found.lights) {
        if (light.total == glm::vec3(0) && ++misses > mostMissesListed) {
            ++unlisted[light.reason];
        } else {
            table.rows.push_back(rowOf(scene, light, transmits));
        }
    }
    for (const auto& [reason, count] : unlisted) {
        table.notes.push_back(std::to_string(count) +
                              " more adding nothing: " + chiaro::describe(reason));
    }

    const auto addLine = [&table](const char* name, glm::vec3 color) {
        std::vector<Table::Cell> cells(table.columns.size());
        cells.front() = name;
        cells[cells.size() - 2] = color;
        table.rows.push_back({cells});
    };
    addLine("scene ambient", found.sceneAmbient);
    addLine("sky", found.sky);
    addLine("bounce", found.bounce);
    addLine("emission", found.emission);
    addLine("sum", found.total);
    addLine("GPU", explanation.sample->color);
    return table;
}

std::ostream& operator<<(std::ostream& out, const Table& table) {
    std::vector<std::vector<std::string>> lines{table.columns};
    for (const Table::Row& row : table.rows) {
        std::vector<std::string>& line = lines.emplace_back();
        for (const Table::Cell& cell : row.cells) {
            const auto* color = std::get_if<glm::vec3>(&cell);
            line.push_back(color != nullptr ? textOf(*color, 4) : std::get<std::string>(cell));
        }
    }
    std::vector<std::size_t> widths(table.columns.size());
    for (const std::vector<std::string>& line : lines) {
        std::ranges::transform(line, widths, widths.begin(),
                               [](const std::string& text, std::size_t width) {
                                   return std::max(width, text.size() + 2);
                               });
    }

    std::ranges::copy(table.heading, std::ostream_iterator<std::string>(out, "\n"));
    for (const std::vector<std::string>& line : lines) {
        std::string text;
        for (std::size_t column = 0; column < line.size(); ++column) {
            text.append(line[column]).append(widths[column] - line[column].size(), ' ');
        }
        out << text.erase(text.find_last_not_of(' ') + 1) << (line.empty() ? "" : "\n");
    }
    std::ranges::copy(table.notes, std::ostream_iterator<std::string>(out, "\n"));
    return out;
}

} // namespace viewer
