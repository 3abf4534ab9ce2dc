#pragma once

#include "frame/context.hpp"
#include "frame/depth_texture.hpp"

#include <chiaro/gl/deferred.hpp>

namespace chiaro::gl::internal {

/// Fails for a table that is too long or holds an invalid material.
void checkMaterials(std::span<const Material> materials, std::size_t most);

/// Fails unless these textures can be lit into the bound framebuffer with the bound lights.
void checkFrame(const Context& context, const View& view, const GBuffer& gBuffer,
                const DeferredOutput& output, bool readsSurfaces);

} // namespace chiaro::gl::internal
