#pragma once

#include "frame/part.hpp"
#include "sky/sky_filter.hpp"

#include <chiaro/indirect.hpp>

#include <optional>

namespace chiaro::gl::internal {

/// The private side of `Sky`.
class SkyPart final : public Part {
public:
    /// Needs the upload binding kept, and a `set` before any other call.
    explicit SkyPart(const Lighting& lighting);

    void set(Vec3 color);
    void set(const SkyGradient& gradient);
    void set(const SkyImage& image) { setPicture(image); }
    void set(const SkyCube& cube) { setPicture(cube); }
    void setIntensity(float intensity);
    void setRotation(const Mat3& rotation);

    [[nodiscard]] SkySnapshot snapshot() const { return {data(), atlas_->target.read()}; }

    void update(const Frame& /*frame*/) override {}
    [[nodiscard]] PartBindings bindings(const ViewKey& key) const override;
    [[nodiscard]] std::size_t gpuBytes() const override;

private:
    template <class Picture>
    void setPicture(const Picture& picture) {
        const detail::SkyCheck check = detail::checkSky(picture);
        detail::failOn(check.fault);
        atlas_ = filter_.filter(picture, check.peak);
        gradient_.reset();
        upload();
    }

    [[nodiscard]] detail::SkyData data() const;
    void upload();

    SkyFilter filter_;
    Buffer<detail::SkyData> block_;
    std::optional<SkyAtlas> atlas_;
    std::optional<Mat3> gradient_; ///< The colours of the atlas's three channels, if it is one.
    Mat3 rotation_{1};
    float intensity_ = 1;
};

} // namespace chiaro::gl::internal
