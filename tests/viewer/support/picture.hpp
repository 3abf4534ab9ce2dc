#pragma once

#include "support/close.hpp"
#include "support/folder.hpp"
#include "support/gpu/fixture.hpp"
#include "viewer/render/renderer.hpp"

namespace viewer::test {

using chiaro::test::isClose;

/// A frame in linear light.
struct Picture {
    chiaro::View view;
    std::vector<glm::vec4> pixels;

    /// The colour where a point in the world is seen.
    [[nodiscard]] glm::vec3 at(glm::vec3 position) const;
};

class PictureTest : public chiaro::test::GpuTest {
protected:
    [[nodiscard]] Picture draw(const Scene& scene, const Settings& settings = {},
                               glm::ivec2 size = {65, 65});

    /// As a display shows it, in sRGB.
    [[nodiscard]] Picture show(const Scene& scene, const Settings& settings = {},
                               glm::ivec2 size = {65, 65});

    Renderer renderer{loader};
    Folder folder;
};

} // namespace viewer::test
