// expandIncludes from standard input to standard output, for the tests that run a shader compiler.

#include <chiaro/includes.hpp>

#include <iostream>
#include <iterator>

int main() {
    std::cout << chiaro::expandIncludes(std::string(std::istreambuf_iterator(std::cin), {}));
}
