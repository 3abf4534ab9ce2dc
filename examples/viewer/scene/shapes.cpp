#include "viewer/scene/shapes.hpp"

#include "viewer/scene/normals.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <stb_easy_font.h>

#include <algorithm>

namespace viewer {
namespace {

/// Exactly the same at 0 and 1, so that seams close.
glm::vec2 onCircle(float turns) {
    const float angle = glm::two_pi<float>() * glm::fract(turns);
    return {std::cos(angle), std::sin(angle)};
}

void addQuad(Mesh& mesh, const std::array<glm::vec3, 4>& corners, glm::vec3 normal) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec3 corner : corners) {
        mesh.vertices.push_back({.position = corner, .normal = normal});
    }
    mesh.indices.insert(mesh.indices.end(),
                        {first, first + 1, first + 2, first, first + 2, first + 3});
}

} // namespace

Mesh sheet(glm::ivec2 cells, const std::function<Vertex(glm::vec2)>& at) {
    Mesh mesh;
    const auto row = static_cast<std::uint32_t>(cells.x + 1);
    for (int y = 0; y <= cells.y; ++y) {
        for (int x = 0; x <= cells.x; ++x) {
            const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(at(glm::vec2(x, y) / glm::vec2(cells)));
            if (x < cells.x && y < cells.y) {
                mesh.indices.insert(mesh.indices.end(), {here, here + 1, here + row + 1, here,
                                                         here + row + 1, here + row});
            }
        }
    }
    if (mesh.vertices.front().normal == glm::vec3(0)) {
        makeNormals(mesh, glm::radians(50.f));
    }
    return mesh;
}

Mesh lathe(const std::vector<glm::vec2>& outline, int sides) {
    const int steps = static_cast<int>(outline.size()) - 1;
    return sheet({sides, steps}, [&](glm::vec2 uv) {
        const glm::vec2 point = outline[std::lround(uv.y * static_cast<float>(steps))];
        const glm::vec2 around = onCircle(uv.x) * point.x;
        return Vertex{.position = {around.x, point.y, -around.y}};
    });
}

Mesh sphere(int sides) {
    return sheet({sides, sides / 2}, [](glm::vec2 uv) {
        const glm::vec2 meridian = onCircle(uv.y / 2);
        const glm::vec2 around = onCircle(uv.x) * std::max(meridian.y, 0.f);
        const glm::vec3 point(around.x, -meridian.x, -around.y);
        return Vertex{.position = point, .normal = point};
    });
}

Mesh cube() {
    Mesh mesh;
    const glm::mat3 axes(1);
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {-1.f, 1.f}) {
            const glm::vec3 out = axes[axis] * side;
            const glm::vec3 u = axes[(axis + 1) % 3];
            const glm::vec3 v = glm::cross(out, u);
            addQuad(mesh, {out - u - v, out + u - v, out + u + v, out - u + v}, out);
        }
    }
    return mesh;
}

Mesh ground(int cells) {
    return sheet({cells, cells}, [](glm::vec2 uv) {
        return Vertex{.position = {2 * uv.x - 1, 0, 1 - 2 * uv.y},
                      .normal = {0, 1, 0},
                      .uv = {uv.x, 1 - uv.y, 0, 0}};
    });
}

Mesh knot(int segments) {
    const auto spine = [](float turns) {
        const glm::vec2 small = onCircle(3 * turns) * 0.27f;
        const glm::vec2 large = onCircle(2 * turns + 0.25f);
        return glm::vec3(large * (0.58f + small.x), small.y);
    };
    return sheet({segments / 8, segments}, [&](glm::vec2 uv) {
        const glm::vec3 along = glm::normalize(spine(uv.y + 1e-3f) - spine(uv.y - 1e-3f));
        const glm::vec3 across = glm::normalize(glm::cross(along, {0, 0, 1}));
        const glm::vec2 around = onCircle(uv.x);
        const glm::vec3 normal = across * around.x + glm::cross(along, across) * around.y;
        return Vertex{.position = spine(uv.y) + normal * 0.17f, .normal = normal};
    });
}

Mesh lettering(std::string text) {
    constexpr std::size_t mostQuadsInALetter = 16;
    constexpr float letterHeight = 7;
    std::vector<std::array<glm::vec4, 4>> quads(text.size() * mostQuadsInALetter);
    quads.resize(static_cast<std::size_t>(
        stb_easy_font_print(0, 0, text.data(), nullptr, quads.data(),
                            static_cast<int>(quads.size() * sizeof quads[0]))));
    const glm::vec2 centre = glm::vec2(stb_easy_font_width(text.data()), letterHeight) / 2.f;
    const auto point = [&](glm::vec4 dot) {
        return glm::vec3(dot.x - centre.x, centre.y - dot.y, 0) / letterHeight;
    };
    Mesh mesh;
    for (const auto& quad : quads) {
        addQuad(mesh, {point(quad[3]), point(quad[2]), point(quad[1]), point(quad[0])}, {0, 0, 1});
    }
    return mesh;
}

glm::mat4 placed(glm::vec3 position, glm::vec3 scale) {
    return glm::scale(glm::translate(glm::mat4(1), position), scale);
}

} // namespace viewer
