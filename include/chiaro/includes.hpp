#pragma once

#include <chiaro/detail/directives.hpp>
#include <chiaro/detail/snippets.hpp>
#include <chiaro/features.hpp>

#include <span>

namespace chiaro {

/// Every embedded snippet: its `name` as an `#include` spells it, and its `text`.
[[nodiscard]] inline std::span<const Snippet> snippets() {
    return detail::embeddedSnippets;
}

namespace detail {

/// Snippet k is source string k + 1, and its lines count from (k + 1) times this, because some
/// drivers report source 0 for every error.
inline constexpr long linesPerSnippet = 100000;

class Expander {
public:
    explicit Expander(const Features& features) : defines_(defines(features)) {}

    [[nodiscard]] std::string expand(std::string_view source) {
        append(withPlainLines(source), {.line = 1, .source = "0"}, true);
        return std::move(output_);
    }

private:
    struct Place {
        long line = 0;
        std::string source;
    };

    // NOLINTNEXTLINE(misc-no-recursion): as deep as the snippets nest
    void append(std::string_view text, Place place, bool isUsers) {
        std::size_t done = 0;
        const auto skipTo = [&](std::size_t end) {
            place.line += std::count(text.data() + done, text.data() + end, '\n');
            done = end;
        };
        const auto copyTo = [&](std::size_t end) {
            output_ += text.substr(done, end - done);
            skipTo(end);
        };
        std::vector<std::size_t> branches; // the size of `included_` at each open #if
        const std::vector<Directive> directives = findDirectives(text);
        for (const Directive& directive : directives) {
            const bool isSnippetGuard = !isUsers && &directive == directives.data();
            copyTo(directive.begin);
            if (const std::string name = snippetName(directive); !name.empty()) {
                const std::size_t index = find(name, place.line);
                skipTo(directive.end);
                output_ += isUsers ? defines_ : "";
                include(index);
                mark(place);
            } else if (directive.name == "version" && expanded_) {
                skipTo(directive.end);
                output_.insert(0, ended("#version " + directive.argument) + "#line 1 0\n");
                mark(place); // it may have spanned several lines
            } else if (directive.name == "line") {
                copyTo(directive.lineEnd);
                follow(directive.argument, place);
            } else if (directive.name.starts_with("if") && !isSnippetGuard) {
                branches.push_back(included_.size());
            } else if (endsBranch(directive) && !branches.empty()) {
                // The compiler may have skipped the branch, with its snippets and its #line marks.
                included_.resize(branches.back());
                if (directive.name == "endif") {
                    branches.pop_back();
                }
                copyTo(directive.lineEnd);
                if (expanded_) {
                    mark(place);
                }
            }
        }
        copyTo(text.size());
    }

    // NOLINTNEXTLINE(misc-no-recursion)
    void include(std::size_t index) {
        if (std::find(included_.begin(), included_.end(), index) == included_.end()) {
            included_.push_back(index);
            expanded_ = true;
            const long number = static_cast<long>(index) + 1;
            const Place start{number * linesPerSnippet + 1, std::to_string(number)};
            mark(start);
            append(snippets()[index].text, start, false);
        }
    }

    /// Tells the compiler where the text that follows is from.
    void mark(const Place& place) {
        output_ += ended("\n#line " + std::to_string(place.line) + " " + place.source);
    }

    /// With a line break that a last backslash cannot swallow.
    static std::string ended(const std::string& line) {
        return line + (line.ends_with('\\') ? " \n" : "\n");
    }

    /// Keeps to the numbering that the user's own `#line` sets for the line after it.
    static void follow(const std::string& argument, Place& place) {
        char* rest = nullptr;
        place.line = std::clamp(std::strtol(argument.c_str(), &rest, 10), 0L, 1L << 30U) - 1;
        if (*rest != '\0') {
            place.source = rest;
        }
    }

    static bool endsBranch(const Directive& directive) {
        return directive.name == "else" || directive.name == "elif" || directive.name == "endif";
    }

    /// Empty unless the directive includes something under chiaro/.
    static std::string snippetName(const Directive& directive) {
        std::string path = directive.argument;
        std::replace(path.begin(), path.end(), '\\', '/');
        const bool ours = directive.name == "include" &&
                          (path.starts_with("\"chiaro/") || path.starts_with("<chiaro/"));
        return ours ? path.substr(1, path.find_first_of("\">", 1) - 1) : "";
    }

    static std::size_t find(const std::string& name, long line) {
        std::string known;
        for (std::size_t index = 0; index < snippets().size(); ++index) {
            if (snippets()[index].name == name) {
                return index;
            }
            if (!snippets()[index].name.starts_with("chiaro/detail/")) {
                known.append(known.empty() ? "" : ", ").append(snippets()[index].name);
            }
        }
        fail("line " + std::to_string(line) + " includes \"" + name +
             "\", which is no snippet; there are " + known);
    }

    std::string defines_;
    std::string output_;
    std::vector<std::size_t> included_;
    bool expanded_ = false;
};

} // namespace detail

/// Replaces each `#include "chiaro/..."` with that snippet, once, and leaves other includes alone.
/// Your lines keep their numbers. An unknown snippet is an `Error` that lists the real ones.
[[nodiscard]] inline std::string expandIncludes(std::string_view source,
                                                const Features& features = {}) {
    return detail::Expander(features).expand(source);
}

/// A driver's log for an expanded shader, with each place in a snippet spelled out:
/// `4:400012(7): error` becomes `chiaro/surface.glsl:12(7): error`.
[[nodiscard]] inline std::string traceLog(std::string_view log) {
    constexpr std::string_view digits = "0123456789";
    std::string traced;
    std::size_t done = 0;
    for (std::size_t at = log.find_first_of(digits); at < log.size();) {
        // Drivers write source:line or source(line).
        const std::size_t split = (std::min)(log.find_first_not_of(digits, at), log.size());
        std::size_t end = split;
        if (split + 1 < log.size() && (log[split] == ':' || log[split] == '(')) {
            end = (std::min)(log.find_first_not_of(digits, split + 1), log.size());
            const long line = std::strtol(
                std::string(log.substr(split + 1, end - split - 1)).c_str(), nullptr, 10);
            const auto number = static_cast<std::size_t>(line / detail::linesPerSnippet);
            const std::string_view source = log.substr(at, split - at);
            if (number >= 1 && number <= snippets().size() &&
                (source == "0" || source == std::to_string(number))) {
                traced += log.substr(done, at - done);
                traced += snippets()[number - 1].name;
                traced += log[split] + std::to_string(line % detail::linesPerSnippet);
                done = end;
            }
        }
        at = log.find_first_of(digits, end);
    }
    return traced += log.substr(done);
}

} // namespace chiaro
