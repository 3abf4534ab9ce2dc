#pragma once

#include "frame/context.hpp"
#include "frame/resources.hpp"

#include <chiaro/bounds.hpp>

namespace chiaro::gl::internal {

/// Stands for one view, and expires with it: the key to whatever a part keeps for each view.
using ViewKey = std::shared_ptr<const char>;

/// One call of `Lighting::update`: all that a part may know of the others.
struct Frame {
    const ViewKey& key;
    const LightSet& lights;
    const View& view;
    const detail::Camera& camera;
    Features features{};
    Bindings bindings{};
    std::optional<Bounds> litRegion{};
    std::uint64_t revision = 0; ///< The sum of the parts'.
};

/// An optional feature. It is on, for a `Lighting` and its other views, while this exists. Of two
/// of a kind the newer counts, so that assigning one to another replaces it.
class Part {
public:
    /// The flag names its row of the table of resources.
    Part(const Lighting& lighting, bool Features::*feature)
        : flag(feature), context_(Access::context(lighting)) {
        context_->parts.push_back(this);
    }
    Part(const Part&) = delete;
    Part& operator=(const Part&) = delete;
    virtual ~Part() { std::erase(context_->parts, this); }

    /// Fails on bad input or a lack of memory, before anything has changed.
    virtual void prepare(const Frame& /*frame*/) {}

    /// Runs once the lights are uploaded and culled, with the upload binding kept.
    virtual void update(const Frame& frame) = 0;

    /// Its objects must keep their names through `update`.
    [[nodiscard]] virtual PartBindings bindings(const ViewKey& key) const = 0;

    [[nodiscard]] virtual std::size_t gpuBytes() const = 0;

    /// Where shadows must hold whether a view sees it or not, because light bounces from there.
    [[nodiscard]] virtual std::optional<Bounds> litRegion() const { return std::nullopt; }

    /// Differs after any change to the light that it gives.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    bool Features::*const flag;

protected:
    [[nodiscard]] const Gl& gl() const { return context_->gl; }
    [[nodiscard]] const Options& options() const { return context_->options; }

    void revise() { revision_ = ++context_->revisionCount; }

private:
    std::shared_ptr<Context> context_;
    std::uint64_t revision_ = 0;
};

} // namespace chiaro::gl::internal
