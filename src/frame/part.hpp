#pragma once

#include "frame/attach.hpp"
#include "frame/context.hpp"

#include <chiaro/bounds.hpp>

namespace chiaro::gl::internal {

/// Stands for one view, and expires with it: the key to whatever a part keeps for each view.
using ViewKey = std::shared_ptr<const char>;

/// One call of `Lighting::update`.
struct Frame {
    const Lighting& lighting;
    const ViewKey& key;
    const LightSet& lights;
    const View& view;
    const detail::Camera& camera;
};

/// An optional feature. It is on, for a `Lighting` and its other views, while this exists. Of two
/// of a kind the newer counts, so that assigning one to another replaces it.
class Part {
public:
    Part(const Lighting& lighting, Feature feature)
        : context_(Access::context(lighting)), number_(static_cast<std::size_t>(feature)) {
        context_->parts.at(number_).push_back(this);
    }
    Part(const Part&) = delete;
    Part& operator=(const Part&) = delete;
    virtual ~Part() { std::erase(context_->parts[number_], this); }

    /// Fails on bad input or a lack of memory, before anything has changed.
    virtual void prepare(const Frame& /*frame*/) {}

    /// Runs once the lights are uploaded and culled, with the upload binding kept.
    virtual void update(const Frame& frame) = 0;

    /// May leave the active texture unit and the plain uniform buffer binding changed.
    virtual void bind(const ViewKey& key) const = 0;

    virtual void addSlots(Slots& slots) const = 0;

    [[nodiscard]] virtual std::size_t gpuBytes() const = 0;

    /// Where shadows must hold whether a view sees it or not, because light bounces from there.
    [[nodiscard]] virtual std::optional<Bounds> litRegion() const { return std::nullopt; }

protected:
    [[nodiscard]] const Context& context() const { return *context_; }
    [[nodiscard]] const Gl& gl() const { return context_->gl; }

    /// The lights have the first three units, shadows the next three, sky and bounce one each.
    [[nodiscard]] int firstUnit() const {
        return context_->options.firstTextureUnit + std::array{3, 6, 7}.at(number_);
    }

    [[nodiscard]] int uniformBinding() const {
        return context_->options.firstUniformBinding + 1 + static_cast<int>(number_);
    }

private:
    std::shared_ptr<Context> context_;
    std::size_t number_;
};

} // namespace chiaro::gl::internal
