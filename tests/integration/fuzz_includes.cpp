// A libFuzzer target for expandIncludes and traceLog. docs/testing.md has the command.

#include <chiaro/includes.hpp>

#include <cstdint>

namespace {

using chiaro::detail::Directive;
using chiaro::detail::findDirectives;

void require(bool holds, const char* what) {
    if (!holds) {
        std::fprintf(stderr, "wrong: %s\n", what);
        std::abort();
    }
}

/// The number that a compiler gives the text's last line.
long lastLine(std::string_view text) {
    long line = 1;
    std::size_t from = 0;
    for (const Directive& directive : findDirectives(text)) {
        if (directive.name == "line") {
            line = std::strtol(directive.argument.c_str(), nullptr, 10) - 1;
            from = directive.lineEnd;
        }
    }
    return line + std::count(text.begin() + from, text.end(), '\n');
}

bool hasOddLineDirective(std::string_view text) {
    const std::vector<Directive> directives = findDirectives(text);
    return std::any_of(directives.begin(), directives.end(), [](const Directive& directive) {
        const long line = std::strtol(directive.argument.c_str(), nullptr, 10);
        return directive.name == "line" && (line < 0 || line > 1'000'000);
    });
}

void checkExpansion(std::string_view input) {
    // The ending closes any comment that is open.
    const std::string source = chiaro::detail::withPlainLines(input) + "\n*/\n\nlast";
    const std::string expanded = chiaro::expandIncludes(source, {.sky = true});
    require(expanded.ends_with("\n\nlast"), "the end is kept");
    for (const Directive& directive : findDirectives(expanded)) {
        require(directive.name != "include" || !directive.argument.starts_with("<chiaro/"),
                "no include is left");
    }
    require(hasOddLineDirective(source) || lastLine(expanded) == lastLine(source),
            "lines keep their numbers");
}

void checkTrace(std::string_view log) {
    const std::string traced = chiaro::traceLog(log);
    require(traced == log || traced.find("chiaro/") != std::string::npos, "only places change");
    require(std::count(traced.begin(), traced.end(), '\n') ==
                std::count(log.begin(), log.end(), '\n'),
            "no line of the log is lost");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    checkTrace(input);
    try {
        checkExpansion(input);
    } catch (const chiaro::Error& error) {
        require(*error.what() != '\0', "a refusal says why");
    }
    return 0;
}
