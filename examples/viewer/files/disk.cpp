#include "viewer/files/disk.hpp"

#include <algorithm>
#include <cerrno>
#include <climits>
#include <fstream>
#include <stdexcept>

namespace viewer {
namespace {

/// Decoding a glTF URI turns + into a space, so those two match as well.
std::string folded(const fs::path& name) {
    std::string text = lowerCase(name.string());
    std::replace(text.begin(), text.end(), '+', ' ');
    return text;
}

fs::path entryLike(const fs::path& folder, const fs::path& name) {
    std::error_code ignored;
    if (!fs::exists(folder / name, ignored)) {
        for (const auto& entry : fs::directory_iterator(folder, ignored)) {
            if (folded(entry.path().filename()) == folded(name)) {
                return entry.path();
            }
        }
    }
    return folder / name;
}

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

} // namespace

std::string readFile(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) {
        throw std::runtime_error(error.message());
    }
    if (size == 0 || size > INT_MAX) {
        throw std::runtime_error(size == 0 ? "the file is empty"
                                           : "the file is over the limit of 2 GB");
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<int>(size))) {
        throw std::runtime_error(lastSystemError());
    }
    return bytes;
}

std::string readText(const fs::path& path) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::string text = readFile(path);
    if (text.find('\0') != std::string::npos) {
        throw std::runtime_error("the file is binary or UTF-16; save it as UTF-8 text");
    }
    text.erase(0, text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    return text;
}

void writeFile(const fs::path& path, std::string_view bytes) {
    const fs::path partial = path.string() + ".partial";
    std::ofstream stream(partial, std::ios::binary);
    stream << bytes;
    stream.close();
    std::error_code error(stream ? 0 : errno, std::generic_category());
    if (!error) {
        fs::rename(partial, path, error);
    }
    if (error) {
        std::error_code ignored;
        fs::remove(partial, ignored);
        throw std::runtime_error("cannot write " + path.string() + ": " + error.message());
    }
}

fs::path findFile(const fs::path& folder, std::string name) {
    std::replace(name.begin(), name.end(), '\\', '/');
    const fs::path path(name);
    for (auto first = path.begin(); first != path.end(); ++first) {
        fs::path found = folder.empty() ? "." : folder;
        std::for_each(first, path.end(),
                      [&](const fs::path& part) { found = entryLike(found, part); });
        if (std::error_code ignored; fs::is_regular_file(found, ignored)) {
            return found;
        }
    }
    return {};
}

std::string lowerCase(std::string text) {
    for (char& letter : text) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return text;
}

std::string extensionOf(const fs::path& path) {
    return lowerCase(path.extension().string());
}

} // namespace viewer
