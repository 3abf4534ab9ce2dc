#include "rig.hpp"

namespace host {

Rig::Rig(const chiaro::gl::Loader& loader, const Courtyard& scene, const Callbacks& callbacks)
    : lighting(loader, {.models = {chiaro::Model::Pbr}}),
      shadows(lighting, {.draw = callbacks.drawDepth,
                         .atlasSize = 2048,
                         .cascades = {.count = 2, .scene = scene.bounds}}),
      sky(lighting),
      bounce(lighting, {.draw = callbacks.drawCapture, .bounds = scene.aboveFloor, .probes = 150}),
      deferred(lighting) {
    for (const chiaro::LightId light : scene.shadowed) {
        shadows.enable(light);
    }
    const std::array<float, 12> panorama{0.3f, 0.4f, 0.7f, 0.6f, 0.5f, 0.5f, 0.1f, 0.1f, 0.1f};
    sky.set(chiaro::SkyImage{.pixels = panorama, .width = 2, .height = 2});
    deferred.setMaterials({&scene.material, 1});
}

void Rig::settle(const Courtyard& scene, const chiaro::View& view) {
    for (int frame = 0; frame < 100 && !bounce.progress().settled; ++frame) {
        lighting.update(scene.lights, view);
    }
}

} // namespace host
