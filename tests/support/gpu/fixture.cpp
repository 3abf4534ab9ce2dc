#include "support/gpu/fixture.hpp"

#include <gmock/gmock.h>

namespace chiaro::test {

GLint glInteger(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

bool hasExtension(std::string_view name) {
    for (GLint i = glInteger(GL_NUM_EXTENSIONS); i-- > 0;) {
        if (name ==
            reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, static_cast<GLuint>(i)))) {
            return true;
        }
    }
    return false;
}

bool isCompatibility() {
    return (glInteger(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT) != 0;
}

GpuTest::GpuTest(support::Profile profile) : context_(profile, true) {
    if (profile == support::Profile::Compatibility && !isCompatibility()) {
        [] { GTEST_SKIP() << "this system has no compatibility profile"; }();
    }
    if (GLAD_GL_VERSION_4_3) {
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(onDebugMessage, this);
    }
}

void GpuTest::TearDown() {
    context_.makeCurrent();
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    EXPECT_THAT(complaints_, testing::IsEmpty());
}

void GpuTest::onDebugMessage(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum severity,
                             GLsizei /*length*/, const GLchar* text, const void* test) {
    // Reading pixels back draws performance hints, and some drivers narrate every allocation.
    const bool isRemark = severity == GL_DEBUG_SEVERITY_NOTIFICATION ||
                          type == GL_DEBUG_TYPE_PERFORMANCE ||
                          (type == GL_DEBUG_TYPE_OTHER && severity == GL_DEBUG_SEVERITY_LOW);
    if (!isRemark) {
        static_cast<const GpuTest*>(test)->complaints_.emplace_back(text);
    }
}

} // namespace chiaro::test
