#pragma once

#include <chiaro/gl/lighting.hpp>
#include <chiaro/indirect.hpp>
#include <chiaro/probe_lattice.hpp>
#include <chiaro/shadows/map_camera.hpp>

#include <functional>

namespace chiaro::gl {

/// One of a probe's six views, for the engine to draw the scene into.
struct BouncePass : MapCamera {
    Vec3 position{0, 0, 0}; ///< The probe's, to choose a level of detail by.
};

/// The work of one frame, in probes.
struct BounceBudget {
    int captures = 8;   ///< Each is six calls of `draw`. Only new and invalidated probes need one.
    int relights = 640; ///< Rounded up to whole layers of the lattice. 0 holds the light as it is.
};

struct BounceOptions {
    /// Draws the scene with `pass.viewProjection` and a fragment shader that calls
    /// `chiaro_capture`. The framebuffer, viewport and depth state are set: leave them, and leave
    /// face culling off. It is called from `Lighting::update`.
    std::function<void(const BouncePass& pass)> draw{};

    Bounds bounds{};   ///< Of the surfaces to light. Those outside get the open sky.
    int probes = 2048; ///< At most so many, from 27 to 16,384.
    BounceBudget budget{};
};

struct BounceProgress {
    int probes = 0;
    int waiting = 0;      ///< Still to be captured.
    bool settled = false; ///< None waits, and light has bounced 16 times since the last change.
    float done = 0;       ///< From 0 to 1, which is `settled`, for a progress bar.
};

/// Light that has bounced off the scene, and the sky's light as far as it gets in. It is on, for a
/// `Lighting` and its other views, while this exists; make it before asking for
/// `Lighting::features`. The rules of `Lighting` hold for it too.
class Bounce {
public:
    Bounce(const Lighting& lighting, const BounceOptions& options);
    Bounce(Bounce&&) noexcept;
    Bounce& operator=(Bounce&&) noexcept;
    ~Bounce();

    /// Says that geometry or materials within these bounds have changed. The probes within two
    /// cells of them are captured again. Report both where an object was and where it is.
    void invalidate(const Bounds& bounds);

    /// Has every probe captured again. Each keeps its light until then.
    void invalidate();

    /// Multiplies the light that the probes give; 1 at first.
    void setIntensity(float intensity);

    void setBudget(const BounceBudget& budget);

    [[nodiscard]] BounceProgress progress() const;
    [[nodiscard]] const ProbeLattice& lattice() const;

    /// A copy for the CPU twin. It waits for the GPU.
    [[nodiscard]] BounceSnapshot snapshot() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace chiaro::gl
