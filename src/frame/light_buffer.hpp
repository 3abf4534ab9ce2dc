#pragma once

#include "device/buffer.hpp"

#include <chiaro/detail/lights/rows.hpp>

namespace chiaro::gl::internal {

/// The GPU's copy of a set's rows: all places, then all aims and so on, `rowStride` apart.
class LightBuffer {
public:
    LightBuffer(const Gl& gl, std::size_t maxLights)
        : rows_(gl, GL_RGBA32F), maxLights_(maxLights) {}

    /// Makes room for an `update`. Until that, shaders find the lights where they were.
    void reserve(std::size_t count) {
        rows_.reserve(count * CHIARO_ROW_COUNT, maxLights_ * CHIARO_ROW_COUNT);
    }

    /// Sends what it has not seen of this set, and returns how many bytes that was.
    std::size_t update(const detail::LightRows& lights);

    [[nodiscard]] const TextureBuffer<Vec4>& rows() const { return rows_; }
    [[nodiscard]] std::size_t rowStride() const { return rows_.size() / CHIARO_ROW_COUNT; }
    /// Changes whenever the contents do.
    [[nodiscard]] std::uint64_t version() const { return version_; }
    [[nodiscard]] std::size_t maxLights() const { return maxLights_; }

private:
    std::size_t upload(const detail::LightRows& lights, std::size_t row) const;

    TextureBuffer<Vec4> rows_;
    std::size_t maxLights_;
    std::shared_ptr<const char> source_;
    std::size_t sentStride_ = 0;
    std::uint64_t revision_ = 0;
    std::uint64_t version_ = 0;
};

} // namespace chiaro::gl::internal
