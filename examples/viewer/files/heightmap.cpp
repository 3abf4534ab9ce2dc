#include "viewer/files/formats.hpp"
#include "viewer/files/images.hpp"
#include "viewer/scene/landscape.hpp"

#include <algorithm>

namespace viewer {

FileScene readHeightmap(const fs::path& path, const Progress& progress) {
    constexpr int mostCells = 1024;
    constexpr float steepness = 0.09f;
    const GreyImage image = decodeGreyImage(readFile(path));
    const glm::ivec2 last = image.size - 1;
    if (last.x == 0 || last.y == 0) {
        throw std::runtime_error("a heightmap needs at least 2x2 pixels");
    }
    const auto extremes = std::minmax_element(image.values.begin(), image.values.end());
    const float lowest = *extremes.first;
    const float span = std::max(static_cast<float>(*extremes.second) - lowest, 1.f);
    const auto height = [&](glm::vec2 place) {
        const glm::uvec2 pixel(glm::round(place * glm::vec2(last)));
        const float value = image.values[pixel.y * static_cast<unsigned>(image.size.x) + pixel.x];
        return (value - lowest) / span;
    };

    progress("Making the land", 0);
    const int stride = (std::max(last.x, last.y) + mostCells - 1) / mostCells;
    return {reliefScene(glm::max(last / stride, 1), steepness, height), true};
}

} // namespace viewer
