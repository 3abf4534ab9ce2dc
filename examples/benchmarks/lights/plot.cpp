#include "benchmarks/lights/plot.hpp"

#include <cmath>
#include <limits>
#include <set>
#include <sstream>

namespace bench {

std::string plot(const std::vector<Curve>& curves) {
    glm::dvec2 least(std::numeric_limits<double>::max());
    glm::dvec2 most(0);
    std::set<double> counts;
    for (const Curve& curve : curves) {
        for (const glm::dvec2 point : curve.points) {
            least = glm::min(least, point);
            most = glm::max(most, point);
            counts.insert(point.x);
        }
    }
    least = glm::floor(glm::log2(least));
    most = glm::max(glm::ceil(glm::log2(most)), least + 1.0);
    const auto place = [&](glm::dvec2 point) {
        return glm::round(glm::mix(glm::dvec2(60, 350), glm::dvec2(560, 30),
                                   (glm::log2(point) - least) / (most - least)));
    };

    std::ostringstream svg;
    const auto label = [&svg](glm::dvec2 at, const char* anchor, const std::string& color,
                              const auto& text) {
        svg << "<text x='" << at.x << "' y='" << at.y << "' text-anchor='" << anchor << "' fill='"
            << color << "'>" << text << "</text>\n";
    };
    svg << "<svg xmlns='http://www.w3.org/2000/svg' width='760' height='400' "
           "font-family='sans-serif' font-size='13'>\n<rect width='760' height='400' "
           "fill='white'/>\n";
    for (int octave = static_cast<int>(least.y); octave <= most.y; ++octave) {
        const double y = place({1, std::exp2(octave)}).y;
        svg << "<line x1='60' x2='560' y1='" << y << "' y2='" << y << "' stroke='#e4e4e4'/>\n";
        label({52, y + 4}, "end", "#444", std::exp2(octave));
    }
    for (const double count : counts) {
        label({place({count, 1}).x, 370}, "middle", "#444", static_cast<long>(count));
    }
    label({310, 392}, "middle", "#444", "lights");
    label({20, 16}, "start", "#444", "culling + shading, ms");

    glm::dvec2 legend(580, 34);
    for (const Curve& curve : curves) {
        svg << "<polyline fill='none' stroke-width='2' stroke='" << curve.color << "' points='";
        for (const glm::dvec2 point : curve.points) {
            svg << place(point).x << ',' << place(point).y << ' ';
        }
        svg << "'/>\n";
        label(legend, "start", curve.color, curve.name);
        legend.y += 22;
    }
    svg << "</svg>\n";
    return svg.str();
}

} // namespace bench
