#pragma once

#include <algorithm>
#include <iostream>
#include <string>

namespace viewer {

/// Prints one line to standard error, whatever a file has put into the text.
inline void report(std::string text) {
    std::replace_if(
        text.begin(), text.end(), [](unsigned char letter) { return std::iscntrl(letter); }, ' ');
    std::cerr << "chiaro-view: " << text << '\n';
}

} // namespace viewer
