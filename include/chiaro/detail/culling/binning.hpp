#pragma once

#include <chiaro/detail/culling/grid.hpp>
#include <chiaro/detail/lights/rows.hpp>

#include <utility>

namespace chiaro::detail {

/// Where the lights of limited range are and how far they reach, from a few of them. It only steers
/// the choice of a grid: no result depends on it.
struct LightSurvey {
    /// Needs at least one light of limited range.
    explicit LightSurvey(const LightRows& lights) {
        const std::size_t first = lights.unlimitedCount();
        count = lights.limitedCount();
        std::array<float, 64> ranges{};
        const std::size_t samples = (std::min)(count, ranges.size());
        for (std::size_t i = 0; i < samples; ++i) {
            // Steps of the golden ratio fall in with no pattern in the lights' order.
            const std::uint64_t fraction = static_cast<std::uint32_t>(i * 2654435769U);
            const Vec4 place =
                lights.place(first + (samples == count ? i : fraction * count >> 32U));
            positions.include(Vec3(place));
            ranges[i] = std::abs(place.w);
        }
        float* const median = ranges.data() + samples / 2;
        std::nth_element(ranges.data(), median, ranges.data() + samples);
        range = std::sqrt(*median);
    }

    std::size_t count = 0;
    Box positions;
    float range = 0;
};

/// Sorts lights into the cells of grids on the CPU, and keeps its memory from one use to the next.
class Binner {
public:
    /// The cells are numbered by the grids' `firstCell`.
    void reset(int cellCount) {
        if (!candidates_) {
            candidates_ = std::make_unique<Candidates>();
        }
        hitCount_ = 0;
        runs_.clear();
        starts_.assign(static_cast<std::size_t>(cellCount), 0);
    }

    /// Adds the lights of limited range to a grid; an open one has endless border cells. Gives up,
    /// with false, once all lists together pass `mostEntries`.
    [[nodiscard]] bool add(const LightRows& lights, Grid grid, bool open, std::size_t mostEntries) {
        GridGlsl glsl;
        depths_.resize(static_cast<std::size_t>(grid.size.z) + 1);
        for (std::size_t z = 0; z < depths_.size(); ++z) {
            depths_[z] = glsl.chiaro_depthAt(grid, static_cast<float>(z));
        }
        for (std::size_t index = lights.unlimitedCount();
             index < lights.size() && entryCount() <= mostEntries; ++index) {
            const Volume volume = glsl.chiaro_volume(grid, lights.place(index), lights.aim(index));
            const GridGlsl::ChiaroCellRange range = glsl.chiaro_cellRange(grid, volume, open);
            if (range.first.x <= range.last.x) {
                addLight(grid, open, volume, range);
                endRun(lights, index);
            }
        }
        return entryCount() <= mostEntries;
    }

    /// Adds the lights of limited range to cell 0.
    void addAll(const LightRows& lights) {
        for (std::size_t index = lights.unlimitedCount(); index < lights.size(); ++index) {
            *roomForHits(1) = 0;
            ++hitCount_;
            endRun(lights, index);
        }
    }

    /// Lays the lists out one after another, as culling/list.glsl describes them.
    void finish() {
        for (const int cell : std::span(hits_.data(), hitCount_)) {
            ++starts_[static_cast<std::size_t>(cell)];
        }
        entries_.resize(hits_.size() + starts_.size());
        int end = -1;
        for (int& start : starts_) {
            start = end += start + 1;
            entries_[static_cast<std::size_t>(end)] = CHIARO_END_ENTRY;
        }
        // Each list fills from its back.
        for (const bool aimed : {true, false}) {
            for (std::size_t run = runs_.size(); run-- > 0;) {
                if ((runs_[run].entry >= CHIARO_AIMED_ENTRY) == aimed) {
                    prepend(run);
                }
            }
        }
    }

    /// Where each cell's list is among the entries.
    [[nodiscard]] std::span<const int> starts() const { return starts_; }
    [[nodiscard]] std::span<const int> entries() const { return {entries_.data(), entryCount()}; }

private:
    using Volume = GridGlsl::ChiaroVolume;

    /// Loops over candidates go this many at a time, past the end, so that they vectorise whole.
    static constexpr std::size_t lanes = 8;

    /// Cells that a light may reach. A row of the widest grid fits after any count below `enough`.
    struct Candidates {
        static constexpr std::size_t enough = 256;
        static constexpr std::size_t room = enough + mostCellsPerRow + lanes;
        std::size_t count = 0;
        std::array<int, room> cell{};
        std::array<float, room> x{};
        std::array<float, room> y{};
        std::array<float, room> nearest{};
        std::array<float, room> farthest{};
        std::array<int, room> reached{};
    };

    /// A light's entry, and where its cells end in `hits_`.
    struct Run {
        int entry;
        std::size_t end;
    };

    [[nodiscard]] std::size_t entryCount() const { return hitCount_ + starts_.size(); }

    int* roomForHits(std::size_t count) {
        if (hits_.size() < hitCount_ + count) {
            hits_.resize(2 * (hitCount_ + count));
        }
        return hits_.data() + hitCount_;
    }

    void endRun(const LightRows& lights, std::size_t index) {
        runs_.push_back(
            {GridGlsl{}.chiaro_entry(static_cast<int>(index), lights.place(index)), hitCount_});
    }

    void prepend(std::size_t run) {
        const int entry = runs_[run].entry;
        const std::size_t begin = run == 0 ? 0 : runs_[run - 1].end;
        for (const int cell : std::span(hits_.data() + begin, hits_.data() + runs_[run].end)) {
            entries_[static_cast<std::size_t>(--starts_[static_cast<std::size_t>(cell)])] = entry;
        }
    }

    void addLight(const Grid& grid, bool open, const Volume& volume,
                  const GridGlsl::ChiaroCellRange& range) {
        const int width = range.last.x - range.first.x + 1;
        Candidates& c = *candidates_;
        for (int z = range.first.z; z <= range.last.z; ++z) {
            const float nearest = depths_[static_cast<std::size_t>(z)];
            const float farthest = depths_[static_cast<std::size_t>(z) + 1];
            for (int y = range.first.y; y <= range.last.y; ++y) {
                const int row = GridGlsl{}.chiaro_cellIndex(grid, {0, y, z});
                for (int block = 0; block < width; block += lanes) {
                    const std::size_t at = c.count + static_cast<std::size_t>(block);
#pragma GCC unroll 1
                    for (int lane = 0; lane < static_cast<int>(lanes); ++lane) {
                        const int x = range.first.x + block + lane;
                        c.cell[at + lane] = row + x;
                        c.x[at + lane] = static_cast<float>(x);
                        c.y[at + lane] = static_cast<float>(y);
                        c.nearest[at + lane] = nearest;
                        c.farthest[at + lane] = farthest;
                        c.reached[at + lane] = 1;
                    }
                }
                c.count += static_cast<std::size_t>(width);
                if (c.count >= Candidates::enough) {
                    keepReached(grid, open, volume);
                }
            }
        }
        keepReached(grid, open, volume);
    }

    void keepReached(const Grid& grid, bool open, const Volume& volume) {
        Candidates& c = *candidates_;
        const std::size_t count = std::exchange(c.count, 0);
        const auto test = [&c, grid, volume, count](auto reaches) {
            for (std::size_t i = 0; i < (count + lanes - 1) / lanes * lanes; ++i) {
                c.reached[i] &= reaches(volume, GridGlsl{}.chiaro_cell(grid, Vec2(c.x[i], c.y[i]),
                                                                       c.nearest[i], c.farthest[i]))
                                    ? 1
                                    : 0;
            }
        };
        if (!open) {
            test([](auto... pair) { return GridGlsl{}.chiaro_rangeReaches(pair...); });
        }
        if (!open && volume.cosine > 0) {
            test([](auto... pair) { return GridGlsl{}.chiaro_coneReaches(pair...); });
        }
        int* hit = roomForHits(count);
        for (std::size_t i = 0; i < count; ++i) {
            *hit = c.cell[i];
            hit += c.reached[i];
        }
        hitCount_ = static_cast<std::size_t>(hit - hits_.data());
    }

    std::unique_ptr<Candidates> candidates_; ///< Made on first use: it is large.
    std::vector<float> depths_;
    std::vector<int> hits_; ///< The cells that lights reach, light by light; `hitCount_` in use.
    std::size_t hitCount_ = 0;
    std::vector<Run> runs_;
    std::vector<int> starts_;
    std::vector<int> entries_;
};

} // namespace chiaro::detail
