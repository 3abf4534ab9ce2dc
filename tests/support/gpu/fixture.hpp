#pragma once

#include "support/headless.hpp"

#include <glad/gl.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chiaro::test {

/// These three are about the current context.
[[nodiscard]] GLint glInteger(GLenum name);
[[nodiscard]] bool hasExtension(std::string_view name);
[[nodiscard]] bool isCompatibility();

/// Ends a test, or the `SetUp` of its fixture, as skipped in a context older than this.
#define SKIP_BEFORE_GL(major, minor)                                                               \
    if (!GLAD_GL_VERSION_##major##_##minor)                                                        \
    GTEST_SKIP() << "this needs OpenGL " #major "." #minor

/// Gives each test a fresh context. The test fails if there is none, if it leaves a GL error, or
/// if the driver has debug output and that reports an error or a warning.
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
