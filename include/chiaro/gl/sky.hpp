#pragma once

#include <chiaro/gl/lighting.hpp>
#include <chiaro/indirect.hpp>
#include <chiaro/sky.hpp>

namespace chiaro::gl {

namespace internal {
class SkyPart;
}

/// Light from far away on every side. It is on, for a `Lighting` and its other views, while this
/// exists; make it before asking for `Lighting::features`.
///
/// Every call leaves the GL state as it found it. Bad input throws `Error` and changes nothing.
class Sky {
public:
    explicit Sky(const Lighting& lighting, const SkySource& source = SkyGradient{});
    Sky(Sky&&) noexcept;
    Sky& operator=(Sky&&) noexcept;
    ~Sky();

    /// Filters a picture, whose pixels are not needed afterwards; `Lighting::bind` must follow.
    /// From one colour or gradient to another costs next to nothing.
    void set(const SkySource& source);

    /// Multiplies the radiance; 1 at first.
    void setIntensity(float intensity);

    /// Turns the sky: the matrix takes the source's directions to the world's. It may mirror.
    void setRotation(const Mat3& rotation) { turn({rotation}); }

    /// A copy for the CPU twins. It waits for the GPU.
    [[nodiscard]] SkySnapshot snapshot() const;

private:
    /// Keeps GLM's types out of symbol names, which some of its settings change.
    struct Rotation {
        Mat3 matrix;
    };
    void turn(const Rotation& rotation);

    std::unique_ptr<internal::SkyPart> part_;
};

} // namespace chiaro::gl
