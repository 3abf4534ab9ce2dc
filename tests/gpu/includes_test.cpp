#include "support/gpu/fixture.hpp"
#include "support/gpu/kernel.hpp"
#include "support/gpu/shaders.hpp"

#include <chiaro/includes.hpp>

#include <gmock/gmock.h>

namespace chiaro::test {
namespace {

using testing::ContainsRegex;

class DriverLog : public GpuTest {
protected:
    /// Empty if the fragment shader compiles and links.
    std::string logOf(const std::string& source) {
        try {
            const support::Program program(fullScreenVertexShader, source + "\nvoid main() {}\n");
            return "";
        } catch (const std::runtime_error& error) {
            takeComplaints();
            return error.what();
        }
    }

    /// Drivers write source:line or source(line).
    static auto pointsAt(const std::string& source, long line) {
        return ContainsRegex("(^|[ \n])" + source + "[:(]" + std::to_string(line) + "[^0-9]");
    }

    const std::string version = "#version 330 core\n";
    const std::string mistake = "float wrong() { return undeclared; }\n";
};

TEST_F(DriverLog, EverySnippetCompilesAlone) {
    for (const Snippet& snippet : snippets()) {
        EXPECT_EQ(logOf(version + "#include <" + std::string(snippet.name) + ">"), "");
    }
}

TEST_F(DriverLog, AllSnippetsCompileTogetherAsAnEditorSavesThem) {
    std::string source = "\xEF\xBB\xBF#version 330 core\r\n";
    for (const Snippet& snippet : snippets()) {
        source += "#include <" + std::string(snippet.name) + "> /* and\r\nso on */\r\n";
    }
    EXPECT_EQ(logOf(source), "");
}

TEST_F(DriverLog, UsersLinesKeepTheirNumbers) {
    const std::string lighting = include("lighting");
    EXPECT_THAT(logOf(version + mistake + lighting), pointsAt("0", 2));
    EXPECT_THAT(logOf(version + lighting + "\n" + lighting + mistake), pointsAt("0", 5));
    EXPECT_THAT(logOf(version + "#if 0\n" + lighting + "#else\n" + mistake + "#endif"),
                pointsAt("0", 5));
    EXPECT_THAT(logOf(version + "#if 0\n" + lighting + "#endif\n" + lighting + mistake),
                pointsAt("0", 6));
    EXPECT_THAT(logOf(version + "#line 40\n" + lighting + mistake), pointsAt("0", 41));
    EXPECT_THAT(logOf("\n" + mistake + lighting + version), pointsAt("0", 2));
}

TEST_F(DriverLog, ErrorInASnippetNamesItsFileAndLine) {
    const auto snippet = std::find_if(snippets().begin(), snippets().end(), [](const Snippet& one) {
        return one.name == "chiaro/detail/materials/classic.glsl";
    });
    const std::string_view before = snippet->text.substr(0, snippet->text.find("reflect("));
    EXPECT_THAT(logOf(version + "#define reflect undeclared\n" + include("lighting")),
                pointsAt("chiaro/detail/materials/classic.glsl",
                         std::count(before.begin(), before.end(), '\n') + 1));
}

} // namespace
} // namespace chiaro::test
