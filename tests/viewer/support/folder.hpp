#pragma once

#include "viewer/files/open.hpp"

#include <gmock/gmock.h>

namespace viewer::test {

/// A new, empty folder that goes with this object.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    [[nodiscard]] fs::path operator/(const fs::path& name) const { return path_ / name; }

    /// Makes any folders in the name, and returns the whole path.
    fs::path write(const fs::path& name, std::string_view bytes) const;

private:
    fs::path path_;
};

[[nodiscard]] Scene open(const fs::path& path);

/// The message with which `open` refuses a file, or "opened".
[[nodiscard]] std::string refusal(const fs::path& path);

/// A PNG of one row of colours, in 0..1.
[[nodiscard]] std::string pngRow(const std::vector<glm::vec4>& texels);

} // namespace viewer::test
