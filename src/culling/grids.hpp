#pragma once

// Chooses the grids for a view. A poor choice costs time and never changes the picture.

#include <chiaro/detail/camera.hpp>
#include <chiaro/detail/culling/binning.hpp>

namespace chiaro::gl::internal {

/// The smallest tile, in pixels and a power of two, of which a viewport has at most `mostTiles`.
[[nodiscard]] int tileSize(const Viewport& viewport, int mostTiles);

/// Covers a viewport with tiles of `tile` pixels, as deep as it can see lights. The slices stop
/// shrinking towards the eye at `knee` times the lights' range.
[[nodiscard]] detail::Grid viewGrid(const detail::Camera& camera, const Viewport& viewport,
                                    const detail::LightSurvey& lights, int tile, int slices,
                                    float knee);

/// The same space with this many tiles for each one across, and slices for each one along. Powers
/// of two keep the borders of the two grids together.
[[nodiscard]] detail::Grid rescaled(detail::Grid grid, float across, float along);

/// An open grid around the lights, for points outside the view.
[[nodiscard]] detail::Grid worldGrid(const detail::LightSurvey& lights, int mostCells);

} // namespace chiaro::gl::internal
