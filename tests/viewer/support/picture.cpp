#include "support/picture.hpp"

namespace viewer::test {

glm::vec3 Picture::at(glm::vec3 position) const {
    const glm::uvec4 viewport(0, 0, view.viewport.width, view.viewport.height);
    const glm::uvec2 pixel(glm::project(position, view.view, view.projection, glm::vec4(viewport)));
    return pixels.at(pixel.y * viewport.z + pixel.x);
}

Picture PictureTest::draw(const Scene& scene, const Settings& settings, glm::ivec2 size) {
    renderer.load(scene);
    std::vector<glm::vec4> pixels = renderer.render(scene, settings, size).read();
    return {renderer.view(), std::move(pixels)};
}

Picture PictureTest::show(const Scene& scene, const Settings& settings, glm::ivec2 size) {
    std::ignore = draw(scene, settings, size);
    const support::Target display(size);
    display.bind();
    renderer.present(settings);
    return {renderer.view(), display.read()};
}

} // namespace viewer::test
