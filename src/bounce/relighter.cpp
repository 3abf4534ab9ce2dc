#include "bounce/relighter.hpp"

#include "device/draw_state.hpp"
#include "device/state_guard.hpp"

namespace chiaro::gl::internal {
namespace {

/// The samplers of probe_relight.frag: the store's six surfel textures, then the sky's two.
constexpr std::array inputs{"places",         "facings",       "paints", "glows",
                            "glowDirections", "lookupOffsets", "skies",  "skyDirections"};
constexpr std::size_t surfelInputs = 6;

} // namespace

Relighter::Relighter(const Gl& gl, const Options& options, const ProbeStore& store,
                     const LightField& field)
    : gl_(gl), options_(options), store_(store), field_(field),
      sky_(gl, cubeTile(CHIARO_FACE_SURFELS), {GL_RGBA32F, GL_RGBA16F}),
      bins_(gl, store.tiles() * cubeTile(CHIARO_FACE_BINS), {GL_RGBA32F, GL_RGBA16F, GL_RGBA16F}),
      gather_(probePass(gl, "probe_gather.frag")) {
    gather_.use();
    gather_.set("powers", spareUnit(0));
    gather_.set("aims", spareUnit(1));
    gather_.set("shapes", spareUnit(2));
}

int Relighter::spareUnit(std::size_t number) const {
    const int first = options_.firstTextureUnit;
    return static_cast<int>(number) +
           (first >= static_cast<int>(inputs.size()) ? 0 : first + reservedUnits);
}

void Relighter::compile(const Features& features) {
    Passes passes{features, probePass(gl_, "probe_sky.frag", features),
                  probePass(gl_, "probe_relight.frag", features)};
    passes.relight.use();
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        passes.relight.set(inputs.at(i), spareUnit(i));
    }
    attach(gl_, options_, features, passes.sky.program());
    attach(gl_, options_, features, passes.relight.program());
    passes_.emplace(std::move(passes));
}

void Relighter::relight(const Frame& frame, int firstRow, int rowCount) {
    if (!passes_ || passes_->features != frame.features) {
        compile(frame.features);
    }
    const auto work = [&] {
        if (passes_->features.sky) {
            sky_.bind();
            passes_->sky.use();
            passes_->sky.draw();
        }
        const int toEnd = std::min(rowCount, store_.tiles().y - firstRow);
        relightRows(firstRow, toEnd);
        if (toEnd < rowCount) {
            relightRows(0, rowCount - toEnd);
        }
    };
    whileBound(gl_, options_, frame.bindings, std::cref(work)); // a copy would allocate
}

void Relighter::relightRows(int first, int count) const {
    const IVec2 corner(0, first);
    const IVec2 size(store_.tiles().x, count);
    {
        std::array<std::optional<BoundTexture>, inputs.size()> bound;
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            bound.at(i).emplace(gl_, spareUnit(i), GL_TEXTURE_2D,
                                i < surfelInputs ? store_.surfels.texture(i)
                                                 : sky_.texture(i - surfelInputs));
        }
        bins_.bind(corner * cubeTile(CHIARO_FACE_BINS), size * cubeTile(CHIARO_FACE_BINS));
        passes_->relight.use();
        passes_->relight.draw();
    }
    const BoundTexture powers(gl_, spareUnit(0), GL_TEXTURE_2D, bins_.texture(0));
    const BoundTexture aims(gl_, spareUnit(1), GL_TEXTURE_2D, bins_.texture(1));
    const BoundTexture shapes(gl_, spareUnit(2), GL_TEXTURE_2D, bins_.texture(2));
    store_.light.bind(corner * lightTile(), size * lightTile());
    gather_.use();
    gather_.draw();
    field_.blend(first, count, spareUnit(0));
}

} // namespace chiaro::gl::internal
