#include <chiaro/gl/bounce.hpp>

#include "bounce/probe_camera.hpp"
#include "bounce/relighter.hpp"
#include "frame/part.hpp"

namespace chiaro::gl {
namespace {

using namespace internal;

/// Rounds over all probes after a change. Each adds at least one bounce.
constexpr int roundsToSettle = 16;
constexpr int roundsToRest = 256;

/// As far as a probe lights a surface, in cells.
constexpr float probeReach = 2;

BounceBudget checked(const BounceBudget& budget) {
    detail::Checker check("BounceBudget");
    check.require(budget.captures >= 0, "captures", static_cast<float>(budget.captures),
                  "use 0 or more");
    check.require(budget.relights >= 0, "relights", static_cast<float>(budget.relights),
                  "use 0 or more");
    detail::failOn(check.fault());
    return budget;
}

/// What the probes' light depends on, as far as a change in it can be told.
struct Sources {
    std::shared_ptr<const char> lights;
    std::uint64_t lightsRevision = 0;
    std::uint64_t partsRevision = 0;
    Features features;

    bool operator==(const Sources&) const = default;
};

} // namespace

class Bounce::State final : public Part {
public:
    /// Needs a neutral `DrawState` and the upload binding kept.
    State(const Lighting& lighting, const BounceOptions& options, const ProbeLattice& lattice)
        : Part(lighting, &Features::bounce), budget(checked(options.budget)), store(gl(), lattice),
          field_(gl(), store), camera_(gl(), options.draw),
          relighter_(gl(), Part::options(), store, field_), block_(gl(), 1),
          isWaiting_(static_cast<std::size_t>(lattice.size()), true), waiting_(lattice.size()) {
        setIntensity(1);
    }

    [[nodiscard]] std::optional<Bounds> litRegion() const override {
        return store.lattice().bounds();
    }

    void invalidate(const Bounds& bounds) {
        for (int index = 0; index < store.lattice().size(); ++index) {
            const Vec3 position = store.positionOf(index);
            const Vec3 away = position - glm::clamp(position, bounds.low, bounds.high);
            if (auto waits = isWaiting_[static_cast<std::size_t>(index)];
                !waits &&
                detail::isWithin(away / store.lattice().spacing, -probeReach, probeReach)) {
                waits = true;
                ++waiting_;
            }
        }
    }

    void setIntensity(float intensity) {
        data_ = field_.data(intensity);
        const auto kept = keepUploadBinding(gl());
        block_.write(0, {&data_, 1});
    }

    [[nodiscard]] BounceProgress progress() const {
        const int probes = store.lattice().size();
        const int rowsToSettle = roundsToSettle * store.tiles().y;
        const int rowsLit = waiting_ > 0 ? 0 : std::min(rowsSinceChange_, rowsToSettle);
        const float captured = 1 - static_cast<float>(waiting_) / static_cast<float>(probes);
        return {.probes = probes,
                .waiting = waiting_,
                .settled = rowsLit == rowsToSettle,
                .done =
                    (captured + static_cast<float>(rowsLit) / static_cast<float>(rowsToSettle)) /
                    2};
    }

    [[nodiscard]] BounceSnapshot snapshot() const { return {data_, field_.light().read()}; }

    void prepare(const Frame& /*frame*/) override {
        if (isCapturing_) {
            detail::fail("BounceOptions.draw called Lighting::update; it may only draw");
        }
    }

    void update(const Frame& frame) override {
        if (!startsFrame(frame.key)) {
            return;
        }
        if (const Sources now = sourcesOf(frame); now != sources_) {
            sources_ = now;
            rowsSinceChange_ = 0;
        }
        // Shadows follow casters and views of which nothing is known here.
        const bool rests =
            !sources_.features.shadows && rowsSinceChange_ >= roundsToRest * store.tiles().y;
        if (waiting_ > 0 || !rests) {
            const DrawState state(gl());
            capture(state);
            relight(frame);
        }
    }

    [[nodiscard]] PartBindings bindings(const ViewKey& /*key*/) const override {
        return {block_.name(), {{{GL_TEXTURE_3D, field_.light().texture()}}}};
    }

    [[nodiscard]] std::size_t gpuBytes() const override {
        return store.bytes() + field_.bytes() + camera_.bytes() + relighter_.bytes() +
               block_.bytes();
    }

    BounceBudget budget;
    ProbeStore store;

private:
    /// A frame starts when a view is updated again, so the views of one frame see the same probes.
    bool startsFrame(const ViewKey& key) {
        const auto isThis = [&key](const auto& seen) { return seen.lock() == key; };
        std::erase_if(viewsOfFrame_, [](const auto& seen) { return seen.expired(); });
        const bool starts = viewsOfFrame_.empty() || std::ranges::any_of(viewsOfFrame_, isThis);
        if (starts) {
            viewsOfFrame_.clear();
        }
        viewsOfFrame_.emplace_back(key);
        return starts;
    }

    [[nodiscard]] static Sources sourcesOf(const Frame& frame) {
        return {frame.lights.rows().identity().token(), frame.lights.rows().revision(),
                frame.revision, frame.features};
    }

    void capture(const DrawState& state) {
        isCapturing_ = true;
        const StateGuard finish([this] { isCapturing_ = false; });
        for (int left = budget.captures; left > 0 && waiting_ > 0;) {
            if (auto waits = isWaiting_[static_cast<std::size_t>(nextProbe_)]) {
                camera_.capture(state, store, nextProbe_);
                field_.outdate(store.probeOf(nextProbe_));
                waits = false;
                --waiting_;
                --left;
                rowsSinceChange_ = 0;
            }
            nextProbe_ = (nextProbe_ + 1) % store.lattice().size();
            // Blends wait for the sweep to pass, so that each is found once for all its probes.
            if (waiting_ == 0 || nextProbe_ == 0) {
                field_.weigh(store.tiles().y);
            } else if (const IVec2 tile = store.tileOf(nextProbe_); tile.x == 0) {
                field_.weigh(tile.y);
            }
        }
    }

    void relight(const Frame& frame) {
        const IVec2 tiles = store.tiles();
        const int rows = (std::min(budget.relights, tiles.x * tiles.y) + tiles.x - 1) / tiles.x;
        if (rows > 0) {
            relighter_.relight(frame, nextRow_, rows);
            nextRow_ = (nextRow_ + rows) % tiles.y;
            rowsSinceChange_ = std::min(rowsSinceChange_ + rows, roundsToRest * tiles.y);
        }
    }

    LightField field_;
    ProbeCamera camera_;
    Relighter relighter_;
    Buffer<detail::BounceData> block_;
    detail::BounceData data_{};

    std::vector<bool> isWaiting_;
    int waiting_;
    int nextProbe_ = 0;
    bool isCapturing_ = false;

    Sources sources_;
    int nextRow_ = 0;
    int rowsSinceChange_ = 0;

    std::vector<std::weak_ptr<const char>> viewsOfFrame_;
};

Bounce::Bounce(const Lighting& lighting, const BounceOptions& options) {
    if (!options.draw) {
        detail::fail("BounceOptions.draw is empty; give a function that draws the scene");
    }
    const ProbeLattice lattice = fitProbes(options.bounds, options.probes);
    const Gl& gl = Access::context(lighting)->gl;
    const auto kept = keepUploadBinding(gl);
    const DrawState state(gl);
    withMemoryFor("bounce light",
                  [&] { state_ = std::make_unique<State>(lighting, options, lattice); });
}

Bounce::Bounce(Bounce&&) noexcept = default;
Bounce& Bounce::operator=(Bounce&&) noexcept = default;
Bounce::~Bounce() = default;

void Bounce::invalidate(const Bounds& bounds) {
    detail::failOn(validate(bounds));
    state_->invalidate(bounds);
}

void Bounce::invalidate() {
    state_->invalidate(lattice().bounds());
}

void Bounce::setIntensity(float intensity) {
    detail::Checker check("Bounce");
    check.within("intensity", intensity, 0, limits::reflectance);
    detail::failOn(check.fault());
    state_->setIntensity(intensity);
}

void Bounce::setBudget(const BounceBudget& budget) {
    state_->budget = checked(budget);
}

BounceProgress Bounce::progress() const {
    return state_->progress();
}

const ProbeLattice& Bounce::lattice() const {
    return state_->store.lattice();
}

BounceSnapshot Bounce::snapshot() const {
    return state_->snapshot();
}

} // namespace chiaro::gl
