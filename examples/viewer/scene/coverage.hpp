#pragma once

#include "viewer/scene/image.hpp"

namespace viewer {

/// The mipmaps of a cut-out, from level 1 on. Alpha is the share of the image's texels that reach
/// `cutoff`, and the colour is theirs alone, premultiplied in linear light and stored as sRGB.
/// Cutting ordinary mipmaps would make whatever is fine vanish, or close up.
[[nodiscard]] std::vector<Image> coverageMipmaps(const Image& image, float cutoff);

} // namespace viewer
