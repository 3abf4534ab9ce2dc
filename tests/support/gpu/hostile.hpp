#pragma once

#include "support/objects.hpp"

#include <map>
#include <string>
#include <vector>

namespace chiaro::test {

/// While it exists, the context has the state that would do most harm to a library that drew or
/// moved pixels without looking. Afterwards that state is at its defaults.
class HostileState {
public:
    HostileState();
    HostileState(const HostileState&) = delete;
    HostileState& operator=(const HostileState&) = delete;
    ~HostileState();

private:
    support::Buffer buffer_;
    support::Texture texture_;
    support::Object<glGenSamplers, glDeleteSamplers> sampler_;
};

/// The switches, settings and bindings of the context by name, to compare before and after a call.
[[nodiscard]] std::map<std::string, std::vector<double>> glState();

} // namespace chiaro::test
