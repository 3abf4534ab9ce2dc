#include "support/gpu/fixture.hpp"

#include <gmock/gmock.h>

#include <stdexcept>

namespace chiaro::test {

GpuTest::GpuTest(support::Profile profile) : context_(profile, true) {
    if (glDebugMessageCallback == nullptr) {
        throw std::runtime_error("the tests need the debug output of OpenGL 4.3");
    }
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(onDebugMessage, this);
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
