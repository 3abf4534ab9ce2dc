#pragma once

#include "support/headless.hpp"

#include <glad/gl.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

namespace chiaro::test {

/// Gives each test a fresh context. The test fails if there is none, if it leaves a GL error, or
/// if the driver's debug output reports an error or a warning.
class GpuTest : public testing::Test {
protected:
    explicit GpuTest(support::Profile profile = support::Profile::Core);

    void TearDown() override;

    /// The driver's complaints so far, which then no longer fail the test.
    std::vector<std::string> takeComplaints() { return std::exchange(complaints_, {}); }

    [[nodiscard]] const support::HeadlessContext& context() const { return context_; }

    /// For `gl::Lighting` and `gl::checkLayout`.
    static constexpr auto& loader = support::HeadlessContext::getProcAddress;

private:
    static void GLAD_API_PTR onDebugMessage(GLenum source, GLenum type, GLuint id, GLenum severity,
                                            GLsizei length, const GLchar* text, const void* test);

    mutable std::vector<std::string> complaints_; ///< The driver hands the test back as const.
    support::HeadlessContext context_;
};

} // namespace chiaro::test
