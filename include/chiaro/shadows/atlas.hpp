#pragma once

#include <chiaro/vector.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

// Xlib has a macro of this name.
#pragma push_macro("MapRequest")
#undef MapRequest

// Maps are squares whose sides, like the atlas's, are powers of two. So any that fit by area fit.

namespace chiaro {

inline constexpr int smallestMap = 32;

/// The side of a map that should have this many texels. It stays at `previous` until that is well
/// off, so that a light on the border between two sizes does not flicker.
[[nodiscard]] inline int mapSizeFor(float texels, int largest, int previous = 0) {
    const float wanted = std::clamp(texels, float{smallestMap}, static_cast<float>(largest));
    const auto held = static_cast<float>(previous);
    if (previous <= largest && wanted > 0.4f * held && wanted < 1.2f * held) {
        return previous;
    }
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(wanted)));
}

/// The maps of one light, which all have one size.
struct MapRequest {
    int size = 0;
    int count = 0;
    bool isSun = false;
    int granted = 0; ///< The size that they get; 0 if there is no room.

    [[nodiscard]] std::int64_t texels() const { return std::int64_t{granted} * granted * count; }
};

/// Grants the requests, and returns the texels that they take. Until they fit, in this order:
/// 1. suns' maps are halved while they take more than half of the atlas;
/// 2. each other light's maps are halved, largest request first, round after round;
/// 3. lights lose their maps, smallest request first and suns last.
inline std::int64_t shareAtlas(std::span<MapRequest> requests, int atlasSize) {
    const std::int64_t room = std::int64_t{atlasSize} * atlasSize;
    std::int64_t total = 0;
    std::int64_t ofSuns = 0;
    const auto grant = [&](MapRequest& request, int size) {
        const std::int64_t before = request.texels();
        request.granted = size;
        total += request.texels() - before;
        ofSuns += request.isSun ? request.texels() - before : 0;
    };
    for (MapRequest& request : requests) {
        request.granted = 0;
        grant(request, (std::min)(request.size, atlasSize));
    }

    const auto shrink = [&](bool suns, int requested, int least) {
        for (MapRequest& request : requests) {
            const bool crowds = total > room && (!suns || least == 0 || 2 * ofSuns > room);
            if (crowds && request.isSun == suns &&
                (std::min)(request.size, atlasSize) == requested) {
                grant(request, least == 0 ? 0 : (std::max)(request.granted / 2, least));
            }
        }
    };
    for (const bool suns : {true, false}) {
        for (int round = atlasSize; round > smallestMap && total > room; round /= 2) {
            for (int size = atlasSize; size > smallestMap; size /= 2) {
                shrink(suns, size, smallestMap);
            }
        }
    }
    for (const bool suns : {false, true}) {
        for (int size = smallestMap; size <= atlasSize && total > room; size *= 2) {
            shrink(suns, size, 0);
        }
    }
    return total;
}

/// A map's square in the atlas.
struct AtlasTile {
    static constexpr int unplaced = -1;

    int size = 0;         ///< 0 for no map.
    int first = unplaced; ///< Its first cell of the smallest size, along a Z-order curve.

    [[nodiscard]] IVec2 corner() const {
        IVec2 cell(0);
        for (int bit = 0; (first >> (2 * bit)) > 0; ++bit) {
            cell += (IVec2(first >> (2 * bit), first >> (2 * bit + 1)) & 1) << bit;
        }
        return cell * smallestMap;
    }

    [[nodiscard]] Vec2 center() const { return Vec2(corner() + size / 2); }

    bool operator==(const AtlasTile&) const = default;
};

/// Places tiles. It keeps its working memory from call to call.
class AtlasPacker {
public:
    /// Gives each unplaced tile a place. A placed one moves only if a larger one can go nowhere
    /// else. The tiles must fit by area, and the placed ones lie apart within the atlas.
    void pack(std::span<AtlasTile> tiles, int atlasSize) {
        const auto waits = [](const AtlasTile& tile) {
            return tile.size > 0 && tile.first == AtlasTile::unplaced;
        };
        if (std::ranges::none_of(tiles, waits)) {
            return;
        }
        cells_.assign(cellCount(atlasSize), Cell::Free);
        for (const AtlasTile& tile : tiles) {
            if (tile.first != AtlasTile::unplaced) {
                std::ranges::fill(cellsOf(tile), Cell::Held);
            }
        }
        for (int size = atlasSize; size >= smallestMap; size /= 2) {
            confirm(tiles, size);
            place(tiles, size, Cell::Free);
            place(tiles, size, Cell::Held);
        }
    }

private:
    /// A held cell's tile is still to be confirmed, and may yet be pushed out.
    enum class Cell : std::uint8_t { Free, Held, Taken };

    [[nodiscard]] static std::size_t cellCount(int size) {
        const auto side = static_cast<std::size_t>(size / smallestMap);
        return side * side;
    }

    [[nodiscard]] std::span<Cell> cellsOf(const AtlasTile& tile) {
        return std::span(cells_).subspan(static_cast<std::size_t>(tile.first),
                                         cellCount(tile.size));
    }

    void confirm(std::span<AtlasTile> tiles, int size) {
        for (AtlasTile& tile : tiles) {
            if (tile.size != size || tile.first == AtlasTile::unplaced) {
                continue;
            }
            if (cellsOf(tile).front() == Cell::Taken) {
                tile.first = AtlasTile::unplaced;
            } else {
                std::ranges::fill(cellsOf(tile), Cell::Taken);
            }
        }
    }

    /// Puts the unplaced tiles of one size on cells that are no more occupied than `most`.
    void place(std::span<AtlasTile> tiles, int size, Cell most) {
        const auto allowed = [most](Cell cell) { return cell <= most; };
        AtlasTile next{.size = size, .first = 0};
        for (AtlasTile& tile : tiles) {
            while (tile.size == size && tile.first == AtlasTile::unplaced &&
                   static_cast<std::size_t>(next.first) < cells_.size()) {
                if (std::ranges::all_of(cellsOf(next), allowed)) {
                    tile = next;
                    std::ranges::fill(cellsOf(tile), Cell::Taken);
                }
                next.first += static_cast<int>(cellCount(size));
            }
        }
    }

    std::vector<Cell> cells_;
};

} // namespace chiaro

#pragma pop_macro("MapRequest")
