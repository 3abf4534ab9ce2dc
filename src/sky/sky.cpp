#include <chiaro/gl/sky.hpp>

#include "sky/sky_part.hpp"

namespace chiaro::gl {

Sky::Sky(const Lighting& lighting, const SkySource& source) {
    const auto kept = internal::keepUploadBinding(internal::Access::context(lighting)->gl);
    part_ = std::make_unique<internal::SkyPart>(lighting);
    set(source);
}

Sky::Sky(Sky&&) noexcept = default;
Sky& Sky::operator=(Sky&&) noexcept = default;
Sky::~Sky() = default;

void Sky::set(const SkySource& source) {
    internal::withMemoryFor(
        "the sky", [&] { std::visit([this](const auto& kind) { part_->set(kind); }, source); });
}

void Sky::setIntensity(float intensity) {
    part_->setIntensity(intensity);
}

void Sky::turn(const Rotation& rotation) {
    part_->setRotation(rotation.matrix);
}

SkySnapshot Sky::snapshot() const {
    return part_->snapshot();
}

} // namespace chiaro::gl
