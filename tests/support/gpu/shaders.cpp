#include "support/gpu/shaders.hpp"

#include <chiaro/includes.hpp>

namespace chiaro::test {

std::string include(const std::string& stem) {
    return "#include \"chiaro/" + stem + ".glsl\"\n";
}

std::string planted(const std::string& stem, std::string_view right, std::string_view wrong) {
    std::string text = expandIncludes(include(stem));
    return text.replace(text.find(right), right.size(), wrong);
}

} // namespace chiaro::test
