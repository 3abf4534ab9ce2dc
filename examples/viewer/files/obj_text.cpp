#include "viewer/files/obj_text.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace viewer {
namespace {

constexpr std::string_view blanks = " \t";
constexpr char spaceInName = '\x1f';

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Removes and returns what comes before the first of `ends`.
std::string_view takeUntil(std::string_view& text, std::string_view ends) {
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(taken.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return taken;
}

void checkNumbers(std::string_view keyword, std::string_view values, int least) {
    const std::string_view allowed = keyword == "f" ? "0123456789-/" : "0123456789+-.eE";
    int count = 0;
    for (; !(values = trimmed(values)).empty(); ++count) {
        const std::string_view word = takeUntil(values, blanks);
        if (word.find_first_not_of(allowed) != std::string_view::npos ||
            word.find_first_of("0123456789") == std::string_view::npos) {
            throw std::runtime_error("\"" + std::string(word) + "\" is not " +
                                     (keyword == "f" ? "an index" : "a number like -1.5"));
        }
    }
    if (count < least) {
        throw std::runtime_error("\"" + std::string(keyword) + "\" needs " + std::to_string(least) +
                                 " values and has " + std::to_string(count) +
                                 "; is the file cut short?");
    }
}

void addStatement(ObjText& result, std::string_view statement) {
    static const std::map<std::string_view, int> leastNumbers{
        {"v", 3},  {"vn", 3}, {"vt", 1}, {"f", 3},  {"Kd", 1}, {"Ks", 1},
        {"Ke", 1}, {"Ns", 1}, {"d", 1},  {"Tr", 1}, {"Pr", 1}, {"Pm", 1}};
    const std::string_view keyword = takeUntil(statement, blanks);
    std::string values(trimmed(statement));
    if (const auto least = leastNumbers.find(keyword); least != leastNumbers.end()) {
        values = std::string(trimmed(std::string_view(values).substr(0, values.find('#'))));
        checkNumbers(keyword, values, least->second);
        if (keyword.starts_with('K') && values.find_first_of(blanks) == std::string::npos) {
            values += ' ' + values + ' ' + values; // one number is a grey
        }
    } else if (keyword == "usemtl" || keyword == "newmtl") {
        std::replace(values.begin(), values.end(), ' ', spaceInName);
    } else if (keyword == "mtllib") {
        result.libraries.push_back(values);
        return;
    }
    result.statements.append(keyword).append(" ").append(values);
}

} // namespace

ObjText tidyObjText(std::string_view text, const Progress& progress) {
    constexpr std::size_t linesPerReport = 100'000;
    const std::size_t length = text.size();
    ObjText result;
    std::string statement;
    for (std::size_t line = 1; !text.empty(); ++line) {
        statement += trimmed(takeUntil(text, "\r\n"));
        if (statement.ends_with('\\') && !statement.starts_with('#') && !text.empty()) {
            statement.back() = ' ';
        } else {
            try {
                addStatement(result, trimmed(statement));
            } catch (const std::runtime_error& error) {
                throw std::runtime_error("line " + std::to_string(line) + ": " + error.what());
            }
            statement.clear();
        }
        result.statements += '\n';
        if (line % linesPerReport == 0) {
            progress("Reading", share(length - text.size(), length));
        }
    }
    return result;
}

std::string originalName(std::string name) {
    std::replace(name.begin(), name.end(), spaceInName, ' ');
    return name;
}

} // namespace viewer
