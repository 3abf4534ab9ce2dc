#include "sky/sky_part.hpp"

#include <numbers>

namespace chiaro::gl::internal {
namespace {

/// Blurring is linear, so one atlas serves every gradient: its red, green and blue are the shares
/// of the sky's, the horizon's and the ground's colour.
SkyAtlas gradientShares(const SkyFilter& filter) {
    constexpr int rows = 128;
    std::vector<float> pixels;
    for (int row = 0; row < rows; ++row) {
        const float y =
            std::cos((static_cast<float>(row) + 0.5f) * std::numbers::pi_v<float> / rows);
        pixels.insert(pixels.end(), {std::max(y, 0.0f), 1 - std::abs(y), std::max(-y, 0.0f)});
    }
    return filter.filter(SkyImage{pixels, 1, rows}, 1);
}

} // namespace

SkyPart::SkyPart(const Lighting& lighting)
    : Part(lighting, &Features::sky), filter_(gl()), block_(gl(), 1) {}

void SkyPart::set(Vec3 color) {
    detail::failOn(detail::checkSky(color).fault);
    set(SkyGradient{color, color});
}

void SkyPart::set(const SkyGradient& gradient) {
    detail::failOn(detail::checkSky(gradient).fault);
    if (!gradient_) {
        atlas_ = gradientShares(filter_);
    }
    const Vec3 horizon = gradient.horizon.value_or((gradient.sky + gradient.ground) / 2.0f);
    gradient_ = Mat3(gradient.sky, horizon, gradient.ground);
    upload();
}

void SkyPart::setIntensity(float intensity) {
    detail::Checker check("Sky");
    check.within("intensity", intensity, 0, limits::brightness);
    detail::failOn(check.fault());
    intensity_ = intensity;
    upload();
}

void SkyPart::setRotation(const Mat3& rotation) {
    detail::Checker check("Sky");
    const Mat3 error = glm::transpose(rotation) * rotation - Mat3(1);
    for (int column = 0; column < 3; ++column) {
        check.require(detail::isWithin(error[column], -1e-2f, 1e-2f), "rotation's column",
                      rotation[column], "give three perpendicular columns of unit length");
    }
    detail::failOn(check.fault());
    rotation_ = rotation;
    upload();
}

detail::SkyData SkyPart::data() const {
    detail::SkyData data{};
    data.fromWorld = Mat4(glm::transpose(rotation_));
    data.colors = Mat4(gradient_.value_or(Mat3(1)) * (atlas_->scale * intensity_));
    std::ranges::copy(atlas_->maps, data.maps);
    return data;
}

void SkyPart::upload() {
    const auto kept = keepUploadBinding(gl());
    const detail::SkyData now = data();
    block_.write(0, {&now, 1});
    revise();
}

PartBindings SkyPart::bindings(const ViewKey& /*key*/) const {
    return {block_.name(), {{{GL_TEXTURE_2D, atlas_->target.texture()}}}};
}

std::size_t SkyPart::gpuBytes() const {
    return atlas_->target.bytes() + block_.bytes();
}

} // namespace chiaro::gl::internal
