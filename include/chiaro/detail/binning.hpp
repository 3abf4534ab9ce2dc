#pragma once

#include <chiaro/detail/grid.hpp>
#include <chiaro/detail/light_rows.hpp>

namespace chiaro::detail {

/// Where the lights of limited range are and how far they reach, from a few of them. It only steers
/// the choice of a grid: no result depends on it.
struct LightSurvey {
    /// Needs at least one light of limited range.
    explicit LightSurvey(const LightRows& lights) {
        const std::size_t first = lights.unlimitedCount();
        count = lights.size() - first;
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
        runs_.clear();
        entryCount_ = 0;
        starts_.assign(static_cast<std::size_t>(cellCount) + 1, 0);
    }

    /// Adds the lights of limited range to a grid; an open one has endless border cells. Gives up,
    /// with false, once all lists together pass `mostEntries`.
    [[nodiscard]] bool add(const LightRows& lights, const Grid& grid, bool open,
                           std::size_t mostEntries) {
        depths_.resize(static_cast<std::size_t>(grid.size.z) + 1);
        for (std::size_t z = 0; z < depths_.size(); ++z) {
            depths_[z] = GridGlsl{}.chiaro_depthAt(grid, static_cast<float>(z));
        }
        for (std::size_t index = lights.unlimitedCount(); index < lights.size(); ++index) {
            addLight(grid, open, static_cast<int>(index),
                     GridGlsl{}.chiaro_volume(grid, lights.place(index), lights.aim(index)));
            if (entryCount_ > mostEntries) {
                return false;
            }
        }
        return true;
    }

    /// Lays the lists out one after another, each in the order of the lights.
    void finish() {
        // Each run left +1 at its first cell and -1 past its last: two running sums give list ends.
        int count = 0;
        int end = 0;
        for (int& start : starts_) {
            count += start;
            end += count;
            start = end;
        }
        if (entries_.size() < entryCount_) {
            entries_.resize(entryCount_ + entryCount_ / 2);
        }
        for (auto run = runs_.rbegin(); run != runs_.rend(); ++run) {
            const int light = run->light;
            for (int& start : std::span(starts_.data() + run->begin, starts_.data() + run->end)) {
                entries_[static_cast<std::size_t>(--start)] = light;
            }
        }
    }

    /// A cell's list runs from its start to the next cell's.
    [[nodiscard]] std::span<const int> starts() const { return starts_; }
    [[nodiscard]] std::span<const int> entries() const { return {entries_.data(), entryCount_}; }

    [[nodiscard]] std::span<const int> list(int cell) const {
        const auto at = static_cast<std::size_t>(cell);
        return {entries_.data() + starts_[at], entries_.data() + starts_[at + 1]};
    }

private:
    /// Neighbouring cells of one row that one light reaches.
    struct Run {
        int light;
        int begin;
        int end;
    };

    void addLight(const Grid& grid, bool open, int light, const GridGlsl::ChiaroVolume& volume) {
        const GridGlsl::ChiaroCellRange range = GridGlsl{}.chiaro_cellRange(grid, volume, open);
        if (range.first.x > range.last.x) {
            return;
        }
        for (int z = range.first.z; z <= range.last.z; ++z) {
            const float nearest = depths_[static_cast<std::size_t>(z)];
            const float farthest = depths_[static_cast<std::size_t>(z) + 1];
            for (int y = range.first.y; y <= range.last.y; ++y) {
                const auto misses = [&](int x) {
                    return !open && !GridGlsl{}.chiaro_reaches(
                                        volume, GridGlsl{}.chiaro_cell(grid, Vec2(x, y), 1, nearest,
                                                                       farthest));
                };
                // Only the ends of a row are tested: what lies between two reached cells is kept.
                int first = range.first.x;
                int last = range.last.x;
                while (first <= last && misses(first)) {
                    ++first;
                }
                while (first < last && misses(last)) {
                    --last;
                }
                if (first <= last) {
                    const int row = GridGlsl{}.chiaro_cellIndex(grid, {0, y, z});
                    addRun({light, row + first, row + last + 1});
                }
            }
        }
    }

    void addRun(const Run& run) {
        runs_.push_back(run);
        ++starts_[static_cast<std::size_t>(run.begin)];
        --starts_[static_cast<std::size_t>(run.end)];
        entryCount_ += static_cast<std::size_t>(run.end - run.begin);
    }

    std::vector<Run> runs_;
    std::vector<float> depths_;
    std::vector<int> starts_;
    std::vector<int> entries_;
    std::size_t entryCount_ = 0;
};

} // namespace chiaro::detail
