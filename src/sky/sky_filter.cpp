#include "sky/sky_filter.hpp"

#include "device/draw_state.hpp"

#include <bit>

namespace chiaro::gl::internal {
namespace {

constexpr int panoramaUnit = 0;
constexpr int cubeUnit = 1;

/// What a picture's peak is stored as: near the top of a half float, whatever its units.
constexpr float storedPeak = 32768;

/// The most texels along each map: a few across its lobe. Diffuse light, the last, needs more for
/// the crease where a sun sets.
constexpr std::array<int, CHIARO_SKY_MAPS> largestMaps{2048, 208, 128, 64, 64, 32, 32, 32, 128};

/// Along the tree. Its leaves are then narrower than the narrowest lobe.
constexpr int mostLeaves = 256;

ScreenPass skyPass(const Gl& gl, std::string_view name) {
    return {gl, shaderText("half_float.glsl") + shaderText(name)};
}

/// About as many texels as a picture of `side` squared pixels, and more where that is cheap.
int sharpestSize(float side) {
    const auto wanted = static_cast<unsigned>(std::max(side / 1.5f, std::min(side, 256.0f)));
    return std::clamp(static_cast<int>(std::bit_ceil(wanted)), 64, largestMaps.front());
}

void requireFits(const Gl& gl, GLenum limit, int size, const char* field) {
    if (size > integer(gl, limit)) {
        detail::fail(std::string(field) + " is " + std::to_string(size) +
                     "; this driver takes at most " + std::to_string(integer(gl, limit)));
    }
}

void upload(const Gl& gl, GLenum target, const SkyImage& image) {
    const TransferState transfer(gl);
    const MemoryWatch memory(gl);
    gl.TexImage2D(target, 0, GL_RGBA32F, image.width, image.height, 0,
                  image.channels == 3 ? GL_RGB : GL_RGBA, GL_FLOAT, image.pixels.data());
    memory.require("the sky's picture");
}

} // namespace

SkyFilter::SkyFilter(const Gl& gl)
    : gl_(gl), resample_(skyPass(gl, "sky_resample.frag")), leaves_(skyPass(gl, "sky_leaves.frag")),
      blur_(skyPass(gl, "sky_blur.frag")) {}

SkyAtlas SkyFilter::filter(const SkyImage& image, float peak) const {
    requireFits(gl_, GL_MAX_TEXTURE_SIZE, image.width, "SkyImage.width");
    requireFits(gl_, GL_MAX_TEXTURE_SIZE, image.height, "SkyImage.height");
    const Texture texture(gl_);
    const BoundTexture bound(gl_, panoramaUnit, GL_TEXTURE_2D, texture);
    upload(gl_, GL_TEXTURE_2D, image);
    filterLinearly(gl_, GL_TEXTURE_2D);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    return filterBound(false, static_cast<float>(image.width * image.height), peak);
}

SkyAtlas SkyFilter::filter(const SkyCube& cube, float peak) const {
    requireFits(gl_, GL_MAX_CUBE_MAP_TEXTURE_SIZE, cube.size, "SkyCube.size");
    const Texture texture(gl_);
    const BoundTexture bound(gl_, cubeUnit, GL_TEXTURE_CUBE_MAP, texture);
    GLenum target = GL_TEXTURE_CUBE_MAP_POSITIVE_X;
    for (const std::span<const float> face : cube.faces) {
        upload(gl_, target++, {face, cube.size, cube.size, cube.channels});
    }
    filterLinearly(gl_, GL_TEXTURE_CUBE_MAP);
    return filterBound(true, 6 * static_cast<float>(cube.size * cube.size), peak);
}

SkyAtlas SkyFilter::filterBound(bool isCube, float pixelCount, float peak) const {
    const float side = std::sqrt(pixelCount);
    const int size = std::min(sharpestSize(side), integer(gl_, GL_MAX_TEXTURE_SIZE) / 2);
    const float scale = std::max(peak, 1e-20f) / storedPeak;

    // The blurred maps stand in a column. A gap follows each, so that rounding cannot reach a sun
    // in the next.
    std::array<Square, CHIARO_SKY_MAPS> squares{};
    IVec2 corner(0);
    for (std::size_t map = 0; map < squares.size(); ++map) {
        squares.at(map) = {corner, std::min(largestMaps.at(map), size)};
        corner[map == 0 ? 0 : 1] += squares.at(map).size + 1;
    }
    const IVec2 extent(corner.x + squares[1].size, std::max(size, corner.y));

    const DrawState state(gl_);
    SkyAtlas atlas{RenderTarget(gl_, extent, {GL_RGBA16F}), {}, scale};
    std::ranges::transform(squares, atlas.maps.begin(), [extent](const Square& square) {
        const Vec2 half(static_cast<float>(square.size) / 2);
        return Vec4(Vec2(square.corner) + half, half - 0.5f) / Vec4(extent, extent);
    });

    gl_.Enable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    atlas.target.bind({0, 0}, IVec2(size));
    resample_.use();
    resample_.set("panorama", panoramaUnit);
    resample_.set("cube", cubeUnit);
    resample_.set("isCube", isCube ? 1 : 0);
    resample_.set("gain", 1 / scale);
    resample_.set("size", size);
    resample_.set("density", 2.5f * side / static_cast<float>(size));
    resample_.draw();
    blur(treeOf(atlas.target, size), atlas.target, squares);
    return atlas;
}

RenderTarget SkyFilter::treeOf(const RenderTarget& maps, int size) const {
    RenderTarget tree(gl_, IVec2(std::min(size, mostLeaves)), {GL_RGBA32F, GL_RGBA32F},
                      Mipmaps::Yes);
    const BoundTexture atlas(gl_, 0, GL_TEXTURE_2D, maps.texture());
    leaves_.use();
    leaves_.set("size", size);
    leaves_.set("block", size / tree.size().x);
    leaves_.draw();
    return tree;
}

void SkyFilter::blur(const RenderTarget& tree, const RenderTarget& maps,
                     std::span<const Square> squares) const {
    const BoundTexture powers(gl_, 0, GL_TEXTURE_2D, tree.texture(0));
    gl_.GenerateMipmap(GL_TEXTURE_2D);
    const BoundTexture moments(gl_, 1, GL_TEXTURE_2D, tree.texture(1));
    gl_.GenerateMipmap(GL_TEXTURE_2D);
    blur_.use();
    blur_.set("powers", 0);
    blur_.set("moments", 1);
    blur_.set("root", std::countr_zero(static_cast<unsigned>(tree.size().x)));

    for (std::size_t map = 1; map < squares.size(); ++map) {
        const auto [corner, size] = squares[map];
        const float roughness = static_cast<float>(map) / (CHIARO_SKY_MAPS - 1);
        const float alpha = roughness * roughness;
        const bool isDiffuse = map + 1 == squares.size();
        blur_.set("corner", corner);
        blur_.set("size", size);
        blur_.set("alpha", alpha);
        blur_.set("finest", std::min(0.85f * alpha, 0.3f)); // a third of the lobe's width
        blur_.set("slope", isDiffuse ? 0 : 0.6f);
        maps.bind(corner, IVec2(size));
        blur_.draw();
    }
}

} // namespace chiaro::gl::internal
