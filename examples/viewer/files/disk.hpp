#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace viewer {

namespace fs = std::filesystem;

/// Throws, without naming the file, if it cannot be read, is empty or is over 2 GB.
[[nodiscard]] std::string readFile(const fs::path& path);

/// `readFile` less a byte-order mark. Throws for UTF-16 and binary files.
[[nodiscard]] std::string readText(const fs::path& path);

/// Writes the whole file or leaves what was there.
void writeFile(const fs::path& path, std::string_view bytes);

/// The file that a model in `folder` means by `name`, as Windows would find it: with backslashes
/// and in any letter case. A path from another machine is tried by its last parts. Empty if none.
[[nodiscard]] fs::path findFile(const fs::path& folder, std::string name);

/// Of the letters A to Z.
[[nodiscard]] std::string lowerCase(std::string text);

/// In lower case, with the dot.
[[nodiscard]] std::string extensionOf(const fs::path& path);

} // namespace viewer
