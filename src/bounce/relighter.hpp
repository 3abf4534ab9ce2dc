#pragma once

#include "bounce/light_field.hpp"
#include "frame/part.hpp"

#include <optional>

namespace chiaro::gl::internal {

/// Lights the probes' surfels and passes their light on to the field. Use it under a `DrawState`.
class Relighter {
public:
    Relighter(const Gl& gl, const Options& options, const ProbeStore& store,
              const LightField& field);

    /// Rows of the store's tiles, wrapping round at the last.
    void relight(const Frame& frame, int firstRow, int rowCount);

    [[nodiscard]] std::size_t bytes() const { return sky_.bytes() + bins_.bytes(); }

private:
    /// The shaders that depend on which features are on.
    struct Passes {
        Features features;
        ScreenPass sky;
        ScreenPass relight;
    };

    void compile(const Features& features);
    void relightRows(int first, int count) const;

    /// One of eight units that `Lighting::bind` leaves alone.
    [[nodiscard]] int spareUnit(std::size_t number) const;

    const Gl& gl_;
    const Options& options_;
    const ProbeStore& store_;
    const LightField& field_;
    RenderTarget sky_;
    RenderTarget bins_;
    ScreenPass gather_;
    std::optional<Passes> passes_;
};

} // namespace chiaro::gl::internal
