#include "viewer/files/obj_text.hpp"

#include "viewer/files/disk.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace viewer {
namespace {

constexpr char spaceInName = '\x1f';

// Tests like these are several times as quick as `find_first_of` and its kin.
constexpr auto isBlank = [](char c) { return c == ' ' || c == '\t'; };
constexpr auto isLineEnd = [](char c) { return c == '\r' || c == '\n'; };
constexpr auto isDigit = [](char c) { return c >= '0' && c <= '9'; };

std::string_view trimmed(std::string_view text) {
    text = {std::ranges::find_if_not(text, isBlank), text.end()};
    return {text.begin(), std::find_if_not(text.rbegin(), text.rend(), isBlank).base()};
}

/// Removes and returns what comes before the first end.
std::string_view takeUntil(std::string_view& text, const auto& isEnd) {
    const std::string_view taken(text.begin(), std::ranges::find_if(text, isEnd));
    text.remove_prefix(taken.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return taken;
}

/// Returns how many there are.
std::size_t checkNumbers(std::string_view keyword, std::string_view values, std::size_t least) {
    const std::string_view signs = keyword == "f" ? "-/" : ".-+eE";
    const auto isAllowed = [signs](char c) {
        return isDigit(c) || std::ranges::find(signs, c) != signs.end();
    };
    std::size_t count = 0;
    for (; !(values = trimmed(values)).empty(); ++count) {
        const std::string_view word = takeUntil(values, isBlank);
        if (!std::ranges::all_of(word, isAllowed) || std::ranges::none_of(word, isDigit)) {
            throw std::runtime_error("\"" + std::string(word) + "\" is not " +
                                     (keyword == "f" ? "an index" : "a number like -1.5"));
        }
    }
    if (count < least) {
        throw std::runtime_error("\"" + std::string(keyword) + "\" needs " + std::to_string(least) +
                                 " values and has " + std::to_string(count) +
                                 "; is the file cut short?");
    }
    return count;
}

/// A keyword in any letter case, as tinyobjloader spells it.
std::string spelled(std::string_view keyword) {
    static const std::map<std::string, std::string> spellings{
        {"kd", "Kd"},         {"ks", "Ks"},         {"ke", "Ke"},         {"ns", "Ns"},
        {"tr", "Tr"},         {"pr", "Pr"},         {"pm", "Pm"},         {"map_kd", "map_Kd"},
        {"map_ks", "map_Ks"}, {"map_ke", "map_Ke"}, {"map_pr", "map_Pr"}, {"map_pm", "map_Pm"}};
    const std::string lower = lowerCase(std::string(keyword));
    const auto found = spellings.find(lower);
    return found == spellings.end() ? lower : found->second;
}

void addStatement(ObjText& result, std::string_view statement) {
    static const std::map<std::string_view, std::size_t> leastNumbers{
        {"v", 3},  {"vn", 3}, {"vt", 1}, {"f", 3},  {"Kd", 1}, {"Ks", 1},
        {"Ke", 1}, {"Ns", 1}, {"d", 1},  {"Tr", 1}, {"Pr", 1}, {"Pm", 1}};
    const std::string keyword = spelled(takeUntil(statement, isBlank));
    std::string values(trimmed(statement));
    if (const auto least = leastNumbers.find(keyword); least != leastNumbers.end()) {
        values = std::string(trimmed(std::string_view(values).substr(0, values.find('#'))));
        const std::size_t count = checkNumbers(keyword, values, least->second);
        if (keyword == "f") {
            result.faceSizes.push_back(count);
        } else if (keyword == "v") {
            result.hasColor.push_back(count >= 6);
        } else if (keyword.starts_with('K') && count == 1) {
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
    result.statements.reserve(length);
    std::string statement;
    for (std::size_t line = 1; !text.empty(); ++line) {
        statement += trimmed(takeUntil(text, isLineEnd));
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
