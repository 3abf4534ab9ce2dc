#include "viewer/render/deferred_path.hpp"

#include <algorithm>

namespace viewer {

void DeferredPath::begin(const support::Target& target) {
    if (!gBuffer_ || gBuffer_->textures().depth.name != target.depth()) {
        gBuffer_.emplace(target);
    }
    gBuffer_->bind();
}

void DeferredPath::finish(const Scene& scene, const chiaro::View& view,
                          const support::Target& target) {
    std::vector<chiaro::Material> table(scene.materials.size());
    std::ranges::transform(scene.materials, table.begin(), &Material::lit);
    deferred_.setMaterials(table);
    gBuffer_->bindForLighting();
    deferred_.light(view, gBuffer_->textures());
    target.bind();
}

} // namespace viewer
