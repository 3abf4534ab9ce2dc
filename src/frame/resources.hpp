#pragma once

// Where the samplers and blocks of `detail::resourceTable` go, and what is bound to them.

#include "device/api.hpp"

#include <chiaro/gl/lighting.hpp>

#include <functional>

namespace chiaro::gl::internal {

using detail::resourceTable;

/// What `Options` promises to stay within.
inline constexpr int reservedUnits = 8;
inline constexpr int reservedBindings = 4;

/// Counted from `Options::firstTextureUnit`; for a row past the last, how many there are.
[[nodiscard]] constexpr int firstUnitOf(std::size_t row) {
    int unit = 0;
    for (std::size_t earlier = 0; earlier < row; ++earlier) {
        for (const char* sampler : resourceTable[earlier].samplers) {
            unit += sampler != nullptr ? 1 : 0;
        }
    }
    return unit;
}

static_assert(firstUnitOf(resourceTable.size()) <= reservedUnits);
static_assert(resourceTable.size() <= reservedBindings);

/// The objects for one row of the table, in its order. A row that is off has no block.
struct PartBindings {
    struct Texture {
        GLenum target = GL_NONE;
        GLuint name = 0;
        GLuint sampler = 0;
    };

    GLuint block = 0;
    std::array<Texture, 3> textures{};
};

/// All that the shaders of one view read.
using Bindings = std::array<PartBindings, resourceTable.size()>;

/// Leaves them bound, and changes no other state.
void bind(const Gl& gl, const Options& options, const Bindings& bindings);

/// Binds them for the length of some work, and then puts the host's back.
void whileBound(const Gl& gl, const Options& options, const Bindings& bindings,
                const std::function<void()>& work);

/// Points a program at the units and bindings that it uses. Fails, with nothing changed, if it was
/// expanded with other features or has a sampler or block of its own on one of them.
void attach(const Gl& gl, const Options& options, const Features& features, GLuint program);

} // namespace chiaro::gl::internal
