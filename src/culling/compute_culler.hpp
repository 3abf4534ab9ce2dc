#pragma once

#include "culling/culler.hpp"

namespace chiaro::gl::internal {

/// The functions of OpenGL 4.3 and the culling programs, which all views of a context share.
class Compute;

/// Needs OpenGL 4.3.
[[nodiscard]] std::shared_ptr<Compute> loadCompute(const Gl& gl, const Loader& loader,
                                                   const Options& options);

/// The most lights whose rows the culling passes can address.
[[nodiscard]] std::size_t mostLights(const Compute& compute);

[[nodiscard]] std::unique_ptr<Culler> makeComputeCuller(Compute& compute);

} // namespace chiaro::gl::internal
