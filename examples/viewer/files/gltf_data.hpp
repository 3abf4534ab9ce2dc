#pragma once

#include "viewer/files/disk.hpp"
#include "viewer/scene/scene.hpp"

#include <glm/glm.hpp>
#include <tiny_gltf.h>

#include <algorithm>
#include <stdexcept>

// Checked access to a glTF file; tinygltf itself checks few indices and no lengths.

namespace viewer {

/// Parses a .gltf or .glb and leaves its images encoded. Throws if it requires what we lack, and
/// warns `scene` of what is passed over.
[[nodiscard]] tinygltf::Model parseGltf(const fs::path& path, Scene& scene);

template <class T>
[[nodiscard]] const T& item(const std::vector<T>& items, int index, const std::string& kind) {
    if (index < 0 || static_cast<std::size_t>(index) >= items.size()) {
        throw std::runtime_error(kind + " " + std::to_string(index) +
                                 " is out of range; there are " + std::to_string(items.size()));
    }
    return items[static_cast<std::size_t>(index)];
}

/// An array of numbers as a vector, or `fallback` if the file leaves it out.
template <int size, class T>
[[nodiscard]] glm::vec<size, T> vectorOf(const std::vector<double>& numbers,
                                         glm::vec<size, T> fallback) {
    if (!numbers.empty() && numbers.size() != size) {
        throw std::runtime_error("a vector has " + std::to_string(numbers.size()) +
                                 " numbers and needs " + std::to_string(size));
    }
    std::transform(numbers.begin(), numbers.end(), &fallback.x,
                   [](double number) { return static_cast<T>(number); });
    return fallback;
}

/// A member of one of an object's extensions; a null value if either is absent.
[[nodiscard]] tinygltf::Value extensionValue(const tinygltf::ExtensionMap& extensions,
                                             const std::string& extension,
                                             const std::string& member);

[[nodiscard]] std::string_view viewBytes(const tinygltf::Model& model, int bufferView);

/// An accessor's elements, with sparse values applied. Components that it lacks are (0, 0, 0, 1).
[[nodiscard]] std::vector<glm::dvec4> readAccessor(const tinygltf::Model& model, int index);

[[nodiscard]] std::vector<glm::dmat4> readMatrices(const tinygltf::Model& model, int index);

} // namespace viewer
