#pragma once

#include <chiaro/error.hpp>

#include <gmock/gmock.h>

namespace chiaro::test {

/// Matches a callable that throws an `Error` whose message holds each of these words.
template <class... Words>
auto failsWith(const Words&... words) {
    return testing::ThrowsMessage<Error>(testing::AllOf(testing::HasSubstr(words)...));
}

} // namespace chiaro::test
