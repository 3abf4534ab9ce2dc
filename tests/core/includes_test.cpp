#include "support/errors.hpp"
#include "support/random.hpp"

#include <chiaro/includes.hpp>

namespace chiaro::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string includeCommon = "#include \"chiaro/detail/common.glsl\"\n";

int copiesOfCommon(const std::string& source) {
    const std::string expanded = expandIncludes(source);
    const std::string_view marker = "#define CHIARO_DETAIL_COMMON_GLSL";
    int copies = 0;
    for (auto at = expanded.find(marker); at != std::string::npos;
         at = expanded.find(marker, at + 1)) {
        ++copies;
    }
    return copies;
}

TEST(ExpandIncludes, LeavesOtherTextAndOtherIncludesAlone) {
    for (const std::string source :
         {"", "#",
          "#version 330\n#include \"mine.glsl\"\n#include <mine/chiaro/detail/common.glsl>",
          "#if A\n#else\n#endif\n#endif\n/* never closed", "#line 7 \"mine\"\n// \\"}) {
        EXPECT_EQ(expandIncludes(source), source);
    }
}

TEST(ExpandIncludes, IncludesEachSnippetOnce) {
    EXPECT_EQ(copiesOfCommon(includeCommon + "#include \"chiaro/lighting.glsl\"\n" + includeCommon),
              1);
    EXPECT_EQ(copiesOfCommon(includeCommon + "#if A\n" + includeCommon + "#endif\n"), 1);
}

TEST(ExpandIncludes, IncludesAgainAfterABranchThatMayBeSkipped) {
    EXPECT_EQ(copiesOfCommon("#if A\n" + includeCommon + "#else\n" + includeCommon + "#endif\n"),
              2);
    EXPECT_EQ(copiesOfCommon("#ifdef A\n" + includeCommon + "#endif\n" + includeCommon), 2);
}

TEST(ExpandIncludes, ReadsEverySpelling) {
    for (const char* line :
         {"#include <chiaro/detail/common.glsl>",
          " \t#  include\"chiaro/detail/common.glsl\" // why",
          "/* a\nb */ #include /* c */ \"chiaro/detail/common.glsl\"",
          "#include \"chiaro\\detail\\common.glsl\"", "#include \\\n \"chiaro/detail/common.glsl\"",
          "// /*\n#include \"chiaro/detail/common.glsl\""}) {
        EXPECT_EQ(copiesOfCommon(line), 1) << line;
    }
}

TEST(ExpandIncludes, IgnoresIncludesInComments) {
    for (const std::string& source :
         {"// " + includeCommon, "/*\n" + includeCommon + "*/", "// continued \\\n" + includeCommon,
          "/*/\n" + includeCommon}) {
        EXPECT_EQ(expandIncludes(source), source);
    }
}

TEST(ExpandIncludes, ByteOrderMarkAndLineEndingsMakeNoDifference) {
    const std::string plain = expandIncludes("#version 330\n\n" + includeCommon + "x\n");
    EXPECT_EQ(expandIncludes(
                  "\xEF\xBB\xBF#version 330\r\n\r\n#include <chiaro/detail/common.glsl>\r\nx\r\n"),
              plain);
    EXPECT_EQ(expandIncludes("#version 330\r\r#include <chiaro/detail/common.glsl>\rx\r"), plain);
    EXPECT_THAT([] { return expandIncludes("\xFF\xFE#"); }, failsWith("UTF-16"));
}

TEST(ExpandIncludes, KeepsVersionFirst) {
    EXPECT_THAT(expandIncludes("#version 300 es\n" + includeCommon),
                StartsWith("#version 300 es\n"));
    const std::string moved = expandIncludes(includeCommon + "#version 330 core\n");
    EXPECT_THAT(moved, StartsWith("#version 330 core\n"));
    EXPECT_EQ(moved.rfind("#version"), 0);
}

TEST(ExpandIncludes, AMovedVersionThatSpansLinesShiftsNoLaterLine) {
    for (const char* version : {"#version \\\n330\n", "#version /*\n*/ 330\n"}) {
        EXPECT_THAT(expandIncludes(includeCommon + version + "fourth"),
                    testing::EndsWith("#line 3 0\n\nfourth"));
    }
}

TEST(ExpandIncludes, AStrayBackslashSwallowsNoLine) {
    for (const std::string& source :
         {includeCommon + "#version 330 \\ \n", "#line 7 \\ \n" + includeCommon}) {
        EXPECT_THAT(expandIncludes(source), testing::Not(HasSubstr("\\\n")));
    }
}

TEST(ExpandIncludes, UnknownSnippetListsTheRealOnes) {
    for (const Snippet& snippet : snippets()) {
        const auto listed = failsWith("line 3", "chiaro/lightning.glsl", std::string(snippet.name));
        const auto expand = [] { return expandIncludes("\n\n#include \"chiaro/lightning.glsl\""); };
        EXPECT_EQ(testing::Value(expand, listed), !snippet.name.starts_with("chiaro/detail/"))
            << snippet.name;
    }
}

TEST(ExpandIncludes, ExpandsAnyJumbleCompletely) {
    Random random(1);
    for (int i = 0; i < 3000; ++i) {
        std::string source;
        for (int piece = random.integer(0, 12); piece > 0; --piece) {
            source += random.oneOf({"#", "\n", "\r", "\\", "/*", "*/", "//", " ", "#if A", "#else",
                                    "#endif", "#line", " 99999999999999999999", "#version 330",
                                    "#include", "\n#include <chiaro/types.glsl>\n"});
        }
        const std::string expanded = expandIncludes(source);
        for (const detail::Directive& directive : detail::findDirectives(expanded)) {
            ASSERT_FALSE(directive.name == "include" && directive.argument.starts_with("<chiaro/"))
                << source;
        }
    }
}

TEST(Snippets, EachOpensWithTheGuardThatOtherIncludersNeed) {
    for (const Snippet& snippet : snippets()) {
        std::string guard(snippet.name);
        for (char& c : guard) {
            c = c == '/' || c == '.' ? '_' : static_cast<char>(std::toupper(c));
        }
        EXPECT_EQ(detail::findDirectives(snippet.text).at(0).argument, guard);
        EXPECT_THAT(snippet.text, HasSubstr("\n#define " + guard + "\n"));
    }
}

TEST(TraceLog, SpellsOutPlacesInEachDriversFormat) {
    const std::string second(snippets()[1].name);
    EXPECT_EQ(traceLog("0:200012(7): error"), second + ":12(7): error");
    EXPECT_EQ(traceLog("2(200012) : error C1008"), second + "(12) : error C1008");
    EXPECT_EQ(traceLog("ERROR: 2:200012: x\nERROR: 2:200013: y"),
              "ERROR: " + second + ":12: x\nERROR: " + second + ":13: y");
}

TEST(TraceLog, LeavesTheUsersOwnPlacesAlone) {
    for (const char* log :
         {"", "0:12(7): error: vec3(200012", "0:", "7", "1:99999999999999999999"}) {
        EXPECT_EQ(traceLog(log), log);
    }
}

} // namespace
} // namespace chiaro::test
