#include "viewer/scene/polygon.hpp"

#ifdef _WIN32
#include <windows.h> // for glu.h
#else
#define CALLBACK
#endif
#ifdef __APPLE__
#define GL_SILENCE_DEPRECATION
#include <OpenGL/glu.h>
#else
#include <GL/glu.h>
#endif

#include <deque>
#include <memory>
#include <stdexcept>

namespace viewer {
namespace {

/// Perpendicular to the plane on which the polygon has the most area (Newell's method), and zero
/// if its corners are in line.
glm::dvec3 normalOf(std::span<const Vertex> polygon) {
    const glm::dvec3 first(polygon[0].position);
    glm::dvec3 sum(0);
    glm::dvec3 largest(0);
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        const glm::dvec3 area = glm::cross(glm::dvec3(polygon[i - 1].position) - first,
                                           glm::dvec3(polygon[i].position) - first);
        sum += area;
        largest = glm::dot(area, area) > glm::dot(largest, largest) ? area : largest;
    }
    // The two loops of a figure of eight cancel.
    return glm::length(sum) > 1e-3 * glm::length(largest) ? sum : largest;
}

bool isConvex(std::span<const Vertex> quad, glm::dvec3 normal) {
    const auto at = [quad](std::size_t corner) { return glm::dvec3(quad[corner % 4].position); };
    for (std::size_t i = 0; i < 4; ++i) {
        if (glm::dot(glm::cross(at(i + 1) - at(i), at(i + 2) - at(i + 1)), normal) <= 0) {
            return false;
        }
    }
    return true;
}

/// The shorter diagonal keeps a warped quad closest to the surface that it stands for.
std::vector<Vertex> halves(std::span<const Vertex> quad) {
    if (glm::distance(quad[0].position, quad[2].position) <
        glm::distance(quad[1].position, quad[3].position)) {
        return {quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]};
    }
    return {quad[0], quad[1], quad[3], quad[1], quad[2], quad[3]};
}

/// What GLU's tessellator works on and gives back. It needs no OpenGL context.
struct Tessellation {
    std::deque<Vertex> vertices; ///< GLU holds pointers to them while more are added.
    std::vector<Vertex> triangles{};
    bool failed = false;

    static void CALLBACK onCorner(const Vertex* corner, Tessellation* self) {
        self->triangles.push_back(*corner);
    }

    /// Where edges cross or corners coincide. Sources past the second may be null.
    static void CALLBACK onCrossing(const GLdouble* /*place*/, const Vertex* const* sources,
                                    const GLfloat* weights, Vertex** result, Tessellation* self) {
        const Vertex& first = *sources[0];
        Vertex& blend = self->vertices.emplace_back(first);
        for (int i = 1; i < 4 && sources[i] != nullptr; ++i) {
            blend.position += weights[i] * (sources[i]->position - first.position);
            blend.normal += weights[i] * (sources[i]->normal - first.normal);
            blend.uv += weights[i] * (sources[i]->uv - first.uv);
            blend.color += weights[i] * (sources[i]->color - first.color);
        }
        *result = &blend;
    }

    /// Listening for these makes GLU give separate triangles, and no fans or strips.
    static void CALLBACK onEdgeFlag(GLboolean /*isOutline*/, Tessellation* /*self*/) {}

    static void CALLBACK onError(GLenum /*error*/, Tessellation* self) { self->failed = true; }
};

std::vector<Vertex> tessellate(std::span<const Vertex> polygon, glm::dvec3 normal) {
    const std::unique_ptr<GLUtesselator, decltype(&gluDeleteTess)> glu(gluNewTess(), gluDeleteTess);
    if (!glu) {
        throw std::bad_alloc();
    }
    const auto listen = [&glu](GLenum event, auto callback) {
        gluTessCallback(glu.get(), event, reinterpret_cast<void(CALLBACK*)()>(callback));
    };
    listen(GLU_TESS_VERTEX_DATA, Tessellation::onCorner);
    listen(GLU_TESS_COMBINE_DATA, Tessellation::onCrossing);
    listen(GLU_TESS_EDGE_FLAG_DATA, Tessellation::onEdgeFlag);
    listen(GLU_TESS_ERROR_DATA, Tessellation::onError);

    // GLU would look along the nearest axis, from where a warped polygon may hide part of itself.
    const glm::dvec3 outward = glm::normalize(normal);
    const glm::dvec3 aside = std::abs(outward.y) < 0.5 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0);
    const glm::dvec3 right = glm::normalize(glm::cross(aside, outward));
    const glm::dvec3 up = glm::cross(outward, right);

    Tessellation work{{polygon.begin(), polygon.end()}};
    gluTessNormal(glu.get(), 0, 0, 1);
    gluTessBeginPolygon(glu.get(), &work);
    gluTessBeginContour(glu.get());
    for (Vertex& vertex : work.vertices) {
        const glm::dvec3 position(vertex.position);
        std::array flat{glm::dot(position, right), glm::dot(position, up), 0.0};
        gluTessVertex(glu.get(), flat.data(), &vertex);
    }
    gluTessEndContour(glu.get());
    gluTessEndPolygon(glu.get());
    if (work.failed) {
        throw std::runtime_error("a face of " + std::to_string(polygon.size()) +
                                 " corners cannot be cut into triangles");
    }
    return std::move(work.triangles);
}

} // namespace

std::vector<Vertex> triangulate(std::span<const Vertex> polygon) {
    if (polygon.size() == 3) {
        return {polygon.begin(), polygon.end()};
    }
    const glm::dvec3 normal = normalOf(polygon);
    if (normal == glm::dvec3(0)) {
        return {};
    }
    return polygon.size() == 4 && isConvex(polygon, normal) ? halves(polygon)
                                                            : tessellate(polygon, normal);
}

} // namespace viewer
