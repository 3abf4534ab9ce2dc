#pragma once

#include <chiaro/detail/glsl.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace chiaro::detail {

using PreparedLight = Glsl::ChiaroLight;

/// Tells objects apart, even a copy from its source or a new object at an old address, for as long
/// as someone holds the token.
class Identity {
public:
    Identity() = default;
    Identity(const Identity& /*other*/) {}
    Identity& operator=(const Identity& other) {
        if (this != &other) {
            token_ = std::make_shared<char>();
        }
        return *this;
    }
    ~Identity() = default;

    [[nodiscard]] const std::shared_ptr<const char>& token() const { return token_; }

private:
    std::shared_ptr<const char> token_ = std::make_shared<char>();
};

/// A count of things in a container, which like the container is left empty by a move.
struct Tally {
    Tally() = default;
    Tally(const Tally&) = default;
    Tally(Tally&& other) noexcept : count(std::exchange(other.count, 0)) {}
    Tally& operator=(const Tally&) = default;
    Tally& operator=(Tally&& other) noexcept {
        count = std::exchange(other.count, 0);
        return *this;
    }
    ~Tally() = default;

    std::size_t count = 0;
};

/// Prepared lights as the GPU reads them: an array for each row of lights/rows.glsl, so that moving
/// a light touches 16 bytes. Revisions tell any number of readers what they have not yet seen.
class LightRows {
public:
    /// This many neighbours share their revisions.
    static constexpr std::size_t chunkSize = 32;

    struct Chunk {
        std::uint64_t moved = 0;   ///< When a place row last changed.
        std::uint64_t changed = 0; ///< When any other row did.
    };

    /// Whether a light reaches every valid position, so that culling cannot help.
    [[nodiscard]] static bool reachesEverywhere(float rangeSquared) {
        return std::abs(rangeSquared) > 1e20f;
    }

    [[nodiscard]] std::size_t size() const { return rows_[0].size(); }
    [[nodiscard]] std::span<const Vec4> row(std::size_t which) const { return rows_[which]; }
    [[nodiscard]] Vec4 place(std::size_t index) const { return rows_[CHIARO_ROW_PLACE][index]; }
    [[nodiscard]] Vec4 aim(std::size_t index) const { return rows_[CHIARO_ROW_AIM][index]; }
    [[nodiscard]] std::span<const Chunk> chunks() const { return chunks_; }
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] const Identity& identity() const { return identity_; }

    /// The owner keeps the lights that reach everywhere at the front; this counts them.
    [[nodiscard]] std::size_t unlimitedCount() const {
        const std::span<const Vec4> places = row(CHIARO_ROW_PLACE);
        const auto end = std::partition_point(
            places.begin(), places.end(), [](Vec4 place) { return reachesEverywhere(place.w); });
        return static_cast<std::size_t>(end - places.begin());
    }

    [[nodiscard]] std::size_t limitedCount() const { return size() - unlimitedCount(); }

    /// How many lights need more than their first three rows.
    [[nodiscard]] std::size_t extrasCount() const { return extras_.count; }

    void reserve(std::size_t count) {
        for (std::vector<Vec4>& row : rows_) {
            row.reserve(count);
        }
        chunks_.reserve(chunksFor(count));
    }

    /// Lights added at the end must be written before they are read.
    void resize(std::size_t count) {
        for (std::size_t index = count; index < size(); ++index) {
            extras_.count -= extrasIn(aim(index));
        }
        for (std::vector<Vec4>& row : rows_) {
            row.resize(count, Vec4(0));
        }
        chunks_.resize(chunksFor(count));
    }

    void write(std::size_t index, const PreparedLight& light) {
        const Glsl::ChiaroLightRows packed = Glsl{}.chiaro_packLight(light);
        const std::array<Vec4, CHIARO_ROW_COUNT> rows{
            packed.place, packed.aim, packed.tint, packed.falloff, packed.ambient, packed.specular};
        extras_.count += extrasIn(packed.aim) - extrasIn(aim(index));
        Chunk& chunk = chunks_[index / chunkSize];
        chunk.moved = ++revision_;
        rows_[CHIARO_ROW_PLACE][index] = packed.place;
        // A new light's zeroed aim never equals a real one, so it always counts as changed.
        for (std::size_t which = CHIARO_ROW_AIM; which < rows.size(); ++which) {
            if (rows_[which][index] != rows[which]) {
                rows_[which][index] = rows[which];
                chunk.changed = revision_;
            }
        }
    }

    void move(std::size_t index, Vec3 position) {
        Vec4& place = rows_[CHIARO_ROW_PLACE][index];
        place = Vec4(position, place.w);
        chunks_[index / chunkSize].moved = ++revision_;
    }

    void swap(std::size_t a, std::size_t b) {
        for (std::vector<Vec4>& row : rows_) {
            std::swap(row[a], row[b]);
        }
        ++revision_;
        chunks_[a / chunkSize] = chunks_[b / chunkSize] = {revision_, revision_};
    }

private:
    static std::size_t extrasIn(Vec4 aim) { return Glsl{}.chiaro_hasExtras(aim) ? 1 : 0; }
    static std::size_t chunksFor(std::size_t count) { return (count + chunkSize - 1) / chunkSize; }

    std::array<std::vector<Vec4>, CHIARO_ROW_COUNT> rows_;
    std::vector<Chunk> chunks_;
    Tally extras_;
    std::uint64_t revision_ = 0;
    Identity identity_;
};

} // namespace chiaro::detail
