#pragma once

#include "device/api.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace chiaro::gl::internal {

/// A sampler or uniform block of the snippets, and the unit or binding that it is to have.
struct Slot {
    std::string_view name;
    int number;
};

struct Slots {
    std::vector<Slot> samplers;
    std::vector<Slot> blocks; ///< The scene's block comes first.
};

/// Points a program at the slots that it uses. Fails, with nothing changed, if it was expanded
/// with other features or has a sampler or block of its own on one of the slots.
void attach(const Gl& gl, GLuint program, const Slots& slots);

} // namespace chiaro::gl::internal
