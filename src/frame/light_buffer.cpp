#include "frame/light_buffer.hpp"

namespace chiaro::gl::internal {

std::size_t LightBuffer::update(const detail::LightRows& lights) {
    if (std::exchange(sentStride_, rowStride()) != rowStride() ||
        source_ != lights.identity().token()) {
        source_ = lights.identity().token();
        revision_ = 0;
    }
    std::size_t bytes = 0;
    if (revision_ != lights.revision()) {
        for (std::size_t row = 0; row < CHIARO_ROW_COUNT; ++row) {
            bytes += upload(lights, row);
        }
        revision_ = lights.revision();
        ++version_;
    }
    return bytes;
}

std::size_t LightBuffer::upload(const detail::LightRows& lights, std::size_t row) const {
    using Chunk = detail::LightRows::Chunk;
    const auto isStale = [&](const Chunk& chunk) {
        return (row == CHIARO_ROW_PLACE ? chunk.moved : chunk.changed) > revision_;
    };
    const std::span<const Chunk> chunks = lights.chunks();
    const auto firstLight = [&](auto chunk) {
        const auto number = static_cast<std::size_t>(chunk - chunks.begin());
        return std::min(number * detail::LightRows::chunkSize, lights.size());
    };

    std::size_t bytes = 0;
    for (auto run = std::find_if(chunks.begin(), chunks.end(), isStale); run != chunks.end();) {
        const auto runEnd = std::find_if_not(run, chunks.end(), isStale);
        const std::size_t first = firstLight(run);
        const std::span<const Vec4> values =
            lights.row(row).subspan(first, firstLight(runEnd) - first);
        rows_.write(row * rowStride() + first, values);
        bytes += values.size_bytes();
        run = std::find_if(runEnd, chunks.end(), isStale);
    }
    return bytes;
}

} // namespace chiaro::gl::internal
