#pragma once

// Writes a plan in the layouts of bindings/shadows.glsl.

#include "shadows/plan.hpp"

namespace chiaro::gl::internal {

/// The most rows that so many shadowed lights can need, all among the first `headers` of a set.
[[nodiscard]] std::size_t mostRows(std::size_t shadowed, std::size_t headers);

/// Replaces the rows. Returns how many lights have a header.
int writeLampRows(const Plan& plan, std::vector<Vec4>& rows);

/// For a view, or with null for one that has not been updated.
[[nodiscard]] detail::ShadowData shadowData(const Plan& plan, const ShadowView* view,
                                            int headerCount);

} // namespace chiaro::gl::internal
