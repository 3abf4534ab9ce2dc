#include <chiaro/gl/shadows.hpp>

#include "shadows/atlas_texture.hpp"
#include "shadows/depth_survey.hpp"
#include "shadows/records.hpp"

namespace chiaro::gl {

using namespace internal;

namespace {

/// Checks the options, and fits them to the driver.
ShadowOptions settled(const Gl& gl, ShadowOptions options) {
    if (!options.draw) {
        detail::fail("ShadowOptions.draw is empty; give a function that draws the casters");
    }
    detail::Checker check("ShadowOptions");
    const auto size = static_cast<unsigned>(options.atlasSize);
    check.require(size >= 256 && size <= 32768 && std::has_single_bit(size), "atlasSize",
                  static_cast<float>(options.atlasSize), "use a power of two from 256 to 32768");
    detail::failOn(check.fault());
    detail::failOn(validate(options.cascades));
    options.atlasSize =
        static_cast<int>(std::min(size, std::bit_floor(bound(gl, GL_MAX_TEXTURE_SIZE))));
    return options;
}

} // namespace

class Shadows::State final : public Part {
public:
    /// Needs the upload binding kept.
    explicit State(const Lighting& lighting)
        : Part(lighting, &Features::shadows), atlas_(gl()), rowBuffer_(gl(), GL_RGBA32F),
          mostRows_(mostTexels(gl())) {}

    [[nodiscard]] const Plan& plan() const { return plan_; }

    /// The maps being drawn are part of the plan, so it must not change meanwhile.
    [[nodiscard]] Plan& planToChange() {
        requireNotDrawing();
        return plan_;
    }

    void invalidate(const Bounds& bounds, Casters casters) {
        planToChange().invalidate(bounds, casters);
        for (const Block& block : blocks_) {
            if (block.survey && casters != Casters::Moving) {
                block.survey->invalidate(bounds);
            }
        }
    }

    /// The survey is drawn like a map, so it counts as one in an update that draws it.
    [[nodiscard]] ShadowStatistics statistics() const {
        ShadowStatistics statistics = plan_.statistics();
        statistics.maps += drewSurvey_ ? 1 : 0;
        statistics.drawnMaps += drewSurvey_ ? 1 : 0;
        return statistics;
    }

    [[nodiscard]] const EnabledLights& enabled() const { return enabled_; }

    [[nodiscard]] EnabledLights& enabledToChange() {
        requireNotDrawing();
        return enabled_;
    }

    void setOptions(const ShadowOptions& options) {
        planToChange().setOptions(settled(gl(), options));
    }

    [[nodiscard]] const AtlasTexture& atlas() const { return atlas_; }

    [[nodiscard]] ShadowSnapshot snapshot() const {
        return {.atlasSize = atlas_.size(),
                .depths = atlas_.read(),
                .lightCount = lightCount_,
                .data = latest_,
                .rows = rows_};
    }

    void prepare(const Frame& frame) override {
        requireNotDrawing();
        std::size_t shadowed = 0;
        std::size_t suns = 0;
        std::size_t headers = 0;
        enabled_.forEachIn(frame.lights, [&](LightId id, const ShadowSettings& /*settings*/) {
            ++shadowed;
            headers = std::max(headers, frame.lights.indexOf(id) + 1);
            suns += std::holds_alternative<DirectionalLight>(frame.lights.get(id)) ? 1 : 0;
        });
        if (suns > mostDirectionalLights) {
            detail::fail(std::to_string(suns) +
                         " directional lights have shadows; disable all but " +
                         std::to_string(mostDirectionalLights));
        }
        if (mostRows(shadowed, headers) > mostRows_) {
            detail::fail("this driver's buffer textures cannot describe so many lights with "
                         "shadows; it takes about " +
                         std::to_string(mostRows_ / 14));
        }
        constexpr std::size_t fewestRows =
            256; // so that a few lights coming and going move nothing
        rowBuffer_.reserve(std::max(mostRows(shadowed, headers), fewestRows), mostRows_);
        blockOf(frame.key);
    }

    void update(const Frame& frame) override {
        enabled_.follow(frame.lights);
        plan_.locate(frame.lights, enabled_);
        isDrawing_ = true;
        const StateGuard done([this] { isDrawing_ = false; });

        const std::span<Map* const> maps =
            plan_.update(frame, survey(frame), [this](int size) { return atlas_.resize(size); });
        publish(frame);
        atlas_.draw(maps, plan_.options().draw);
    }

    [[nodiscard]] PartBindings bindings(const ViewKey& key) const override {
        return {blockOf(key).buffer.name(),
                {{{GL_TEXTURE_2D, atlas_.name(), atlas_.comparingSampler()},
                  {GL_TEXTURE_2D, atlas_.name(), atlas_.plainSampler()},
                  {GL_TEXTURE_BUFFER, rowBuffer_.texture()}}}};
    }

    [[nodiscard]] std::size_t gpuBytes() const override {
        std::size_t bytes = atlas_.bytes() + rowBuffer_.bytes();
        for (const Block& block : blocks_) {
            bytes += block.buffer.bytes() + (block.survey ? block.survey->bytes() : 0);
        }
        return bytes;
    }

private:
    struct Block {
        std::weak_ptr<const char> key;
        Buffer<detail::ShadowData> buffer;
        std::unique_ptr<DepthSurvey> survey{};
    };

    void requireNotDrawing() const {
        if (isDrawing_) {
            detail::fail("ShadowOptions.draw called Lighting::update or changed the Shadows; "
                         "do that before or after the update");
        }
    }

    /// A view has its block from its first `bind` or `update`, with no shadows in it.
    Block& blockOf(const ViewKey& key) const {
        std::erase_if(blocks_, [](const Block& block) { return block.key.expired(); });
        const auto found =
            std::ranges::find(blocks_, key, [](const Block& block) { return block.key.lock(); });
        if (found != blocks_.end()) {
            return *found;
        }
        const auto kept = keepUploadBinding(gl());
        blocks_.push_back({key, {gl(), 1}});
        const detail::ShadowData none{};
        blocks_.back().buffer.write(0, {&none, 1});
        return blocks_.back();
    }

    /// The depths that the view sees, if any map depends on them.
    std::span<const float> survey(const Frame& frame) {
        drewSurvey_ = false;
        const ViewVolume view(frame.view);
        const std::optional<LightId> light = plan_.lightNeedingDepths(view);
        if (!light || view.viewport.width == 0 || view.viewport.height == 0) {
            return {};
        }
        std::unique_ptr<DepthSurvey>& owner = blockOf(frame.key).survey;
        if (!owner) {
            owner = std::make_unique<DepthSurvey>(gl());
        }
        DepthSurvey& survey = *owner;
        drewSurvey_ = survey.update(view, plan_.options(), *light);
        return survey.depths();
    }

    /// Tells every view where the maps are, since one view's update may move another's.
    void publish(const Frame& frame) {
        lightCount_ = frame.lights.size();
        const int headerCount = writeLampRows(plan_, nextRows_);
        if (nextRows_ != rows_) {
            std::swap(rows_, nextRows_);
            nextRows_.reserve(rows_.size());
            rowBuffer_.write(0, rows_);
        }
        const Block* const own = &blockOf(frame.key);
        for (const Block& block : blocks_) {
            const detail::ShadowData data = shadowData(plan_, plan_.viewOf(block.key), headerCount);
            block.buffer.write(0, {&data, 1});
            if (&block == own) {
                latest_ = data;
            }
        }
    }

    EnabledLights enabled_;
    Plan plan_;
    AtlasTexture atlas_;
    TextureBuffer<Vec4> rowBuffer_;
    std::size_t mostRows_;
    mutable std::vector<Block> blocks_;
    std::vector<Vec4> rows_;
    std::vector<Vec4> nextRows_;
    detail::ShadowData latest_{};
    std::size_t lightCount_ = 0;
    bool isDrawing_ = false;
    bool drewSurvey_ = false;
};

Shadows::Shadows(const Lighting& lighting, const ShadowOptions& options) {
    const auto kept = keepUploadBinding(Access::context(lighting)->gl);
    state_ = std::make_unique<State>(lighting);
    state_->setOptions(options);
}

Shadows::Shadows(Shadows&&) noexcept = default;
Shadows& Shadows::operator=(Shadows&&) noexcept = default;
Shadows::~Shadows() = default;

void Shadows::enable(LightId light, const ShadowSettings& settings) {
    if (light.generation == 0 || light.slot >= LightSet::maxSize) {
        detail::fail("this LightId names no light; give one that LightSet::add returned");
    }
    detail::failOn(validate(settings));
    state_->enabledToChange().enable(light, settings);
}

void Shadows::disable(LightId light) {
    state_->enabledToChange().disable(light);
}

bool Shadows::isEnabled(LightId light) const {
    return state_->enabled().isEnabled(light);
}

const ShadowOptions& Shadows::options() const {
    return state_->plan().options();
}

void Shadows::setOptions(const ShadowOptions& options) {
    state_->setOptions(options);
}

void Shadows::invalidate(const Bounds& bounds, Casters casters) {
    detail::failOn(validate(bounds));
    state_->invalidate(bounds, casters);
}

void Shadows::invalidate() {
    state_->invalidate(everywhere, Casters::All);
}

ShadowStatistics Shadows::statistics() const {
    return state_->statistics();
}

unsigned Shadows::atlasTexture() const {
    return state_->atlas().name();
}

ShadowSnapshot Shadows::snapshot() const {
    return state_->snapshot();
}

} // namespace chiaro::gl
