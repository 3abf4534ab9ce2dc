#include "support/folder.hpp"

#include "viewer/files/images.hpp"

#include <random>

namespace viewer::test {

Folder::Folder() {
    do {
        path_ = fs::temp_directory_path() / ("chiaro-" + std::to_string(std::random_device()()));
    } while (!fs::create_directory(path_));
}

Folder::~Folder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path Folder::write(const fs::path& name, std::string_view bytes) const {
    fs::create_directories((path_ / name).parent_path());
    writeFile(path_ / name, bytes);
    return path_ / name;
}

Scene open(const fs::path& path) {
    return openFile(path, 1, [](const std::string&, float) {});
}

std::string refusal(const fs::path& path) {
    try {
        std::ignore = open(path);
        return "opened";
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

std::string pngRow(const std::vector<glm::vec4>& texels) {
    return encodePng({texels.size(), 1}, texels);
}

} // namespace viewer::test
