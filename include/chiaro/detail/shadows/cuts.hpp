#pragma once

#include <chiaro/detail/shadows/lookup.hpp>
#include <chiaro/shadows/view_volume.hpp>

#include <span>

// Where a view is cut into cascades. Its depth is divided into cells, each about as deep as the
// view is wide there, and weighted by how much is seen in them. The best cuts are those that leave
// the least weight in a cascade much larger than its cell, and dynamic programming finds them.

namespace chiaro {

inline constexpr std::size_t mostCascades = CHIARO_MOST_CASCADES;

namespace detail {

/// The depths that each cascade covers, but for the last, which holds the whole view.
struct Cuts {
    std::array<DVec2, mostCascades - 1> depths{};
    std::size_t count = 0;
};

class CutChooser {
public:
    /// The view matters over `depths`, and no cascade need be wider than `largest`.
    CutChooser(const ViewVolume& volume, DVec2 depths, double largest)
        : depths_(depths), largest_(largest), perspective_(volume.camera.perspective),
          diagonal_(volume.diagonal(perspective_ ? 1 : 0)),
          cellSize_(perspective_ ? (std::min)(std::log2(1 + diagonal_ / 2), 1.0) : diagonal_ / 2) {}

    /// How many times as wide as the finest cascade there could be the whole view's is.
    [[nodiscard]] double range() const {
        const double end = depthAt(placeOf(depths_.x) + cellSize_);
        return std::exp2(octaves(depths_) - octaves({depths_.x, (std::min)(end, depths_.y)}));
    }

    /// `seen` holds depths from all over the picture, in ascending order. The previous cuts stay
    /// while they are nearly as good, so that shadows seldom change their sharpness.
    [[nodiscard]] Cuts choose(std::span<const float> seen, std::size_t most, const Cuts& previous) {
        while (!weigh(seen)) {
            cellSize_ *= 2;
        }
        const Cuts best = cheapest(most - 1);
        const bool serves = previous.count > 0 && previous.count < most &&
                            costOf(previous) < 1.1 * costOf(best) + (seen.empty() ? 0 : 0.25);
        return serves ? previous : best;
    }

private:
    struct Cell {
        double number;
        double weight;
        DVec2 depths;
        double octaves;
    };

    static constexpr std::size_t mostCells = 64;

    /// What a cascade must gain to be worth drawing. Four share the smallest atlas that holds two.
    [[nodiscard]] static double priceOf(std::size_t cutCount) {
        const auto count = static_cast<double>(cutCount);
        return 0.005 * count + (std::max)(count - 3, 0.0);
    }

    /// Cells are of one size along this scale.
    [[nodiscard]] double placeOf(double depth) const {
        return perspective_ ? std::log2(depth) : depth;
    }
    [[nodiscard]] double depthAt(double place) const {
        return perspective_ ? std::exp2(place) : place;
    }

    /// The logarithm of the width, roughly, of a cascade for these depths.
    [[nodiscard]] double octaves(DVec2 depths) const {
        const double across = perspective_ ? diagonal_ * depths.y : diagonal_;
        const double along = depths.y - depths.x;
        return std::log2((std::min)(std::sqrt(across * across + along * along), largest_));
    }

    /// The cell that holds a depth; null if there would be too many.
    [[nodiscard]] Cell* cellAt(double depth) {
        const double number = std::floor(placeOf(depth) / cellSize_);
        Cell* const end = cells_.data() + cellCount_;
        Cell* const found = std::ranges::lower_bound(cells_.data(), end, number, {}, &Cell::number);
        if (found == end || found->number != number) {
            if (cellCount_ == mostCells) {
                return nullptr;
            }
            ++cellCount_;
            std::move_backward(found, end, end + 1);
            const DVec2 depths =
                glm::clamp(DVec2(depthAt(number * cellSize_), depthAt((number + 1) * cellSize_)),
                           depths_.x, depths_.y);
            *found = {number, 0, depths, octaves(depths)};
        }
        return found;
    }

    /// False if the cells are too small to hold it all.
    [[nodiscard]] bool weigh(std::span<const float> seen) {
        cellCount_ = 0;
        const auto first = std::ranges::lower_bound(seen, depths_.x);
        const auto last = std::ranges::upper_bound(seen, depths_.y);
        for (auto start = first; start < last;) {
            Cell* const cell = cellAt(double{*start});
            if (cell == nullptr) {
                return false;
            }
            const auto end = std::lower_bound(start + 1, last, cell->depths.y);
            // The root lets a small part of the picture count.
            cell->weight +=
                std::sqrt(static_cast<double>(end - start) / static_cast<double>(last - first));
            start = end;
        }

        // Receivers that cast nothing are not seen, so every depth has a little weight. Little is
        // ever within ten near planes.
        constexpr int guesses = 16;
        const double from = placeOf(
            perspective_ ? std::clamp(depths_.y / 16, depths_.x, 10 * depths_.x) : depths_.x);
        for (int i = 0; i < guesses; ++i) {
            Cell* const cell =
                cellAt(depthAt(glm::mix(from, placeOf(depths_.y), (i + 0.5) / guesses)));
            if (cell == nullptr) {
                return false;
            }
            cell->weight += first < last ? 0.002 : 0.02;
        }
        return true;
    }

    [[nodiscard]] static double lossOf(const Cell& cell, double cascadeOctaves) {
        return cell.weight * (cascadeOctaves - cell.octaves) * (cascadeOctaves - cell.octaves);
    }

    [[nodiscard]] double costOf(const Cuts& cuts) const {
        double cost = priceOf(cuts.count);
        for (const Cell& cell : std::span(cells_).first(cellCount_)) {
            const double middle = (cell.depths.x + cell.depths.y) / 2;
            DVec2 holder = depths_;
            for (const DVec2 cut : std::span(cuts.depths).first(cuts.count)) {
                holder = cut.x <= middle && middle <= cut.y ? cut : holder;
            }
            cost += lossOf(cell, octaves(holder));
        }
        return cost;
    }

    [[nodiscard]] Cuts cheapest(std::size_t most) const {
        // The least loss of the first n cells with k cuts, and where the last cut starts; at n if
        // the last cell is left to the whole view's cascade.
        struct Step {
            double loss;
            std::size_t start;
        };
        std::array<std::array<Step, mostCascades>, mostCells + 1> steps{};
        const double whole = octaves(depths_);
        for (std::size_t n = 1; n <= cellCount_; ++n) {
            for (std::size_t k = 0; k <= most; ++k) {
                steps[n][k] = {steps[n - 1][k].loss + lossOf(cells_[n - 1], whole), n};
            }
            DVec3 moments(0);
            for (std::size_t start = n; start-- > 0;) {
                const Cell& cell = cells_[start];
                moments += cell.weight * DVec3(1, -2 * cell.octaves, cell.octaves * cell.octaves);
                const double size = octaves({cell.depths.x, cells_[n - 1].depths.y});
                const double loss = glm::dot(moments, DVec3(size * size, size, 1));
                for (std::size_t k = 1; k <= most; ++k) {
                    if (const double sum = steps[start][k - 1].loss + loss;
                        sum < steps[n][k].loss) {
                        steps[n][k] = {sum, start};
                    }
                }
            }
        }

        const auto total = [&](std::size_t k) { return steps[cellCount_][k].loss + priceOf(k); };
        std::size_t count = 0;
        for (std::size_t k = 1; k <= most; ++k) {
            count = total(k) < total(count) ? k : count;
        }
        Cuts cuts;
        for (std::size_t n = cellCount_; n > 0 && cuts.count < count;) {
            const std::size_t start = steps[n][count - cuts.count].start;
            if (start < n) {
                cuts.depths[cuts.count++] = {cells_[start].depths.x, cells_[n - 1].depths.y};
            }
            n = (std::min)(start, n - 1);
        }
        return cuts;
    }

    DVec2 depths_;
    double largest_;
    bool perspective_;
    double diagonal_; ///< At a depth of 1, or at any in an orthographic view.
    double cellSize_;
    std::array<Cell, mostCells> cells_{}; ///< In order of depth; only those with weight.
    std::size_t cellCount_ = 0;
};

} // namespace detail
} // namespace chiaro
