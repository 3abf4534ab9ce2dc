#pragma once

#include <chiaro/arrival.hpp>
#include <chiaro/detail/lights/rows.hpp>
#include <chiaro/validate.hpp>

#include <atomic>
#include <compare>
#include <utility>
#include <variant>

namespace chiaro {

using Light = std::variant<DirectionalLight, PointLight, SpotLight>;

namespace detail {

/// `std::visit` for a light, which takes far less time to compile.
template <class Visit>
auto visitLight(const Visit& visit, const Light& light) {
    if (const auto* spot = std::get_if<SpotLight>(&light)) {
        return visit(*spot);
    }
    const auto* point = std::get_if<PointLight>(&light);
    return point != nullptr ? visit(*point) : visit(*std::get_if<DirectionalLight>(&light));
}

/// A number that no other set has had. Each shared library may have a count of its own, so they
/// start far apart, from their addresses.
[[nodiscard]] inline std::uint32_t newFamily() {
    static std::atomic<std::uint32_t> count = 0;
    return static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(&count) * 2654435761U) +
           count++;
}

} // namespace detail

[[nodiscard]] inline std::optional<Error> validate(const Light& light) {
    return detail::visitLight([](const auto& kind) { return validate(kind); }, light);
}

/// Names a light in the set that gave it, and in copies of that set, until it is removed.
struct LightId {
    std::uint32_t family = 0; ///< Shared by a set and its copies.
    std::uint32_t slot = 0;
    std::uint32_t generation = 0; ///< No light has generation 0, so `LightId{}` names none.

    // NOLINTNEXTLINE(modernize-use-nullptr): it misreads the comparison with 0 behind this
    auto operator<=>(const LightId&) const = default;
};

/// Any number of lights and one scene-wide ambient colour. Plain CPU data: copy it freely, and
/// read it from any number of threads. A call with bad input throws `Error` and changes nothing.
class LightSet {
public:
    static constexpr std::size_t maxSize = std::size_t{1} << 24U;

    LightId add(const Light& light) {
        detail::failOn(validate(light));
        if (size() == maxSize) {
            detail::fail("a LightSet holds at most " + std::to_string(maxSize) +
                         " lights; remove some first");
        }
        if (size() == lights_.capacity()) {
            reserve((std::max)(2 * size(), std::size_t{8}));
        }
        if (!family_) {
            family_ = std::make_shared<std::uint32_t>(detail::newFamily());
        }
        if (freeSlots_.empty()) {
            freeSlots_.push_back(static_cast<std::uint32_t>(slots_.size()));
            slots_.emplace_back();
        }
        const LightId id{*family_, freeSlots_.back(), slots_[freeSlots_.back()].generation};
        freeSlots_.pop_back();

        const std::size_t index = size();
        slots_[id.slot].index = static_cast<std::uint32_t>(index);
        ids_.push_back(id);
        lights_.push_back(light);
        rows_.resize(size());
        store(index, light);
        return id;
    }

    /// Replaces a light, with one of any kind.
    void set(LightId id, const Light& light) {
        const std::size_t index = indexOf(id);
        detail::failOn(validate(light));
        store(index, light);
    }

    /// Moves a point or spot light. Much quicker than `set`.
    void move(LightId id, const glm::vec3& position) { move({&id, 1}, {&position, 1}); }

    /// Moves each light to the position of the same index.
    void move(std::span<const LightId> ids, std::span<const glm::vec3> positions) {
        if (ids.size() != positions.size()) {
            detail::fail("LightSet::move got " + std::to_string(ids.size()) + " ids and " +
                         std::to_string(positions.size()) + " positions; give one for each id");
        }
        for (std::size_t i = 0; i < ids.size(); ++i) {
            checkMove(indexOf(ids[i]), positions[i]);
        }
        for (std::size_t i = 0; i < ids.size(); ++i) {
            rows_.move(slots_[ids[i].slot].index, positions[i]);
        }
    }

    void remove(LightId id) {
        std::size_t index = indexOf(id);
        freeSlots_.push_back(id.slot);
        if (const std::size_t unlimitedCount = rows_.unlimitedCount(); index < unlimitedCount) {
            swap(index, unlimitedCount - 1);
            index = unlimitedCount - 1;
        }
        swap(index, size() - 1);
        ids_.pop_back();
        lights_.pop_back();
        rows_.resize(size());
        slots_[id.slot] = {.generation = (std::max)(id.generation + 1, std::uint32_t{1})};
    }

    /// Removes every light and keeps the ambient colour.
    void clear() {
        while (!empty()) {
            remove(ids_.back());
        }
    }

    /// Makes room, so that adding up to this many lights allocates nothing.
    void reserve(std::size_t count) {
        rows_.reserve(count);
        slots_.reserve(count);
        freeSlots_.reserve(count);
        ids_.reserve(count);
        lights_.reserve(count);
    }

    [[nodiscard]] Light get(LightId id) const {
        const std::size_t index = indexOf(id);
        Light light = lights_[index];
        if (auto* point = std::get_if<PointLight>(&light)) {
            point->position = Vec3(rows_.place(index));
        } else if (auto* spot = std::get_if<SpotLight>(&light)) {
            spot->position = Vec3(rows_.place(index));
        }
        return light;
    }

    /// `get` for a light whose kind you know.
    template <LightType L>
    [[nodiscard]] L get(LightId id) const {
        const Light light = get(id);
        if (!std::holds_alternative<L>(light)) {
            detail::fail("this LightId names a light of another kind; get(id) returns any kind");
        }
        return *std::get_if<L>(&light);
    }

    [[nodiscard]] bool contains(LightId id) const {
        return id.slot < slots_.size() && slots_[id.slot].generation == id.generation &&
               slots_[id.slot].index != Slot::vacant && id.family == *family_;
    }

    [[nodiscard]] std::size_t size() const { return ids_.size(); }
    [[nodiscard]] bool empty() const { return ids_.empty(); }

    /// Every light, in the order of the GLSL cursor's `index`. `add`, `set` and `remove` reorder
    /// it.
    [[nodiscard]] std::span<const LightId> ids() const { return ids_; }

    /// A light's place in `ids()`.
    [[nodiscard]] std::size_t indexOf(LightId id) const {
        if (!contains(id)) {
            refuse(id);
        }
        return slots_[id.slot].index;
    }

    /// Light that reaches every surface from every side; it multiplies the material's ambient.
    [[nodiscard]] Vec3 ambient() const { return ambient_; }

    void setAmbient(Vec3 ambient) {
        detail::Checker check("LightSet");
        check.within("ambient", ambient, 0, limits::brightness);
        detail::failOn(check.fault());
        ambient_ = ambient;
    }

    /// For the library's own use.
    [[nodiscard]] const detail::LightRows& rows() const { return rows_; }
    [[nodiscard]] const std::shared_ptr<const std::uint32_t>& family() const { return family_; }

private:
    struct Slot {
        static constexpr std::uint32_t vacant = ~std::uint32_t{0};
        std::uint32_t index = vacant;
        std::uint32_t generation = 1;
    };

    [[noreturn]] void refuse(LightId id) const {
        const bool isForeign = id.generation != 0 && (!family_ || id.family != *family_);
        detail::fail(isForeign ? "this LightId is from another LightSet; use it with the set that "
                                 "gave it, or a copy of that"
                               : "stale LightId: its light was removed or never in this set; "
                                 "ask contains(id) first");
    }

    void checkMove(std::size_t index, Vec3 position) const {
        if (!detail::isWithin(position, -limits::coordinate, limits::coordinate)) {
            detail::failOn(validate(PointLight{.position = position}));
        }
        if (detail::LightRows::reachesEverywhere(rows_.place(index).w) &&
            std::holds_alternative<DirectionalLight>(lights_[index])) {
            detail::fail("a DirectionalLight has no position to move; use set to turn it");
        }
    }

    /// Also keeps the lights of unlimited range in front of the others.
    void store(std::size_t index, const Light& light) {
        const detail::PreparedLight prepared = detail::visitLight(
            [](const auto& kind) { return detail::Glsl{}.chiaro_prepare(kind); }, light);
        const bool isUnlimited = detail::LightRows::reachesEverywhere(prepared.rangeSquared);
        if (isUnlimited != detail::LightRows::reachesEverywhere(rows_.place(index).w)) {
            const std::size_t border = rows_.unlimitedCount() - (isUnlimited ? 0 : 1);
            swap(index, border);
            index = border;
        }
        lights_[index] = light;
        rows_.write(index, prepared);
    }

    void swap(std::size_t a, std::size_t b) {
        std::swap(slots_[ids_[a].slot].index, slots_[ids_[b].slot].index);
        std::swap(ids_[a], ids_[b]);
        lights_[a] = std::exchange(lights_[b], lights_[a]);
        rows_.swap(a, b);
    }

    std::shared_ptr<const std::uint32_t>
        family_; ///< From the first `add`; expires with the last copy.
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> freeSlots_;
    std::vector<LightId> ids_;
    std::vector<Light> lights_; ///< As given; after a move, the position is in `rows_` alone.
    detail::LightRows rows_;
    Vec3 ambient_{0, 0, 0};
};

} // namespace chiaro
