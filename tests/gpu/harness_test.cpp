// The other GPU tests mean something only if these hold.

#include "support/gpu/fixture.hpp"
#include "support/gpu/kernel.hpp"

#include <gmock/gmock.h>

namespace chiaro::test {
namespace {

using Harness = GpuTest;

TEST_F(Harness, HearsTheDriversComplaints) {
    SKIP_BEFORE_GL(4, 3);
    glEnable(GL_RGBA);
    EXPECT_EQ(glGetError(), GLenum{GL_INVALID_ENUM});
    EXPECT_THAT(takeComplaints(), testing::SizeIs(1));
}

TEST_F(Harness, KernelGivesEachInputItsOwnResult) {
    const Kernel<Vec4> kernel(R"(
        struct Input { vec4 value; };
        void run(Input i) { result[0] = i.value; result[3] = -2.0 * i.value; })");
    std::vector<Vec4> inputs(2500);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        inputs[i] = Vec4(i, 1, 2, 3);
    }
    const std::vector<Result> results = kernel.run(inputs);
    ASSERT_EQ(results.size(), inputs.size());
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        ASSERT_EQ(results[i], (Result{inputs[i], Vec4(0), Vec4(0), -2.f * inputs[i]})) << i;
    }
}

} // namespace
} // namespace chiaro::test
