#pragma once

// Finds the preprocessor directives of a shader, as its compiler would see them.

#include <chiaro/error.hpp>

#include <algorithm>
#include <string_view>
#include <vector>

namespace chiaro::detail {

struct Directive {
    std::string name;        ///< "include", "version" and so on.
    std::string argument;    ///< The rest of the line, without comments or outer blanks.
    std::size_t begin = 0;   ///< The offset of the '#'.
    std::size_t end = 0;     ///< Just past the last character that is no comment or blank.
    std::size_t lineEnd = 0; ///< The offset of the line break that ends it, or the text's size.
};

/// The text without a byte-order mark, with every line break a line feed.
[[nodiscard]] inline std::string withPlainLines(std::string_view source) {
    if (source.starts_with("\xFF\xFE") || source.starts_with("\xFE\xFF")) {
        fail("the shader is UTF-16; save it as UTF-8");
    }
    if (source.starts_with("\xEF\xBB\xBF")) {
        source.remove_prefix(3);
    }
    std::string text;
    text.reserve(source.size());
    char previous = '\0';
    for (const char c : source) {
        if (c != '\n' || previous != '\r') {
            text += c == '\r' ? '\n' : c;
        }
        previous = c;
    }
    return text;
}

/// The text with blanks in place of comments and line continuations, at the same offsets.
[[nodiscard]] inline std::string withoutComments(std::string text) {
    const auto blank = [&text](std::size_t begin, std::size_t end) {
        end = (std::min)(end, text.size());
        std::fill(text.data() + begin, text.data() + end, ' ');
    };
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        const std::string_view pair(&text[at], 2);
        if (pair == "\\\n") {
            blank(at, at + 2);
        } else if (pair == "/*") {
            const std::size_t close = text.find("*/", at + 2);
            blank(at, close == std::string::npos ? close : close + 2);
        } else if (pair == "//") {
            std::size_t end = text.find('\n', at);
            while (end != std::string::npos && text[end - 1] == '\\') {
                end = text.find('\n', end + 1);
            }
            blank(at, end);
        }
    }
    return text;
}

/// The text's line breaks must be line feeds.
[[nodiscard]] inline std::vector<Directive> findDirectives(std::string_view text) {
    constexpr std::string_view blanks = " \t\v\f";
    const std::string code = withoutComments(std::string(text));
    std::vector<Directive> directives;
    for (std::size_t start = 0; start < code.size();) {
        const std::size_t lineEnd = (std::min)(code.find('\n', start), code.size());
        const std::size_t begin = code.find_first_not_of(blanks, start);
        if (begin < lineEnd && code[begin] == '#') {
            const std::size_t end = code.find_last_not_of(blanks, lineEnd - 1) + 1;
            const std::size_t name = (std::min)(code.find_first_not_of(blanks, begin + 1), end);
            const std::size_t nameEnd =
                (std::min)(code.find_first_not_of("abcdefghijklmnopqrstuvwxyz", name), end);
            const std::size_t argument = (std::min)(code.find_first_not_of(blanks, nameEnd), end);
            directives.push_back({code.substr(name, nameEnd - name),
                                  code.substr(argument, end - argument), begin, end, lineEnd});
        }
        start = lineEnd + 1;
    }
    return directives;
}

} // namespace chiaro::detail
