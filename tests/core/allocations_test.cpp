#include "support/allocations.hpp"

#include <gmock/gmock.h>

#ifdef __linux__

/// Null unless the program has the address sanitizer.
extern "C" __attribute__((weak)) int __asan_address_is_poisoned(const volatile void* address);

namespace chiaro::test {
namespace {

TEST(AllocationCounter, HidesNoOverrunFromTheSanitizer) {
    if (__asan_address_is_poisoned == nullptr) {
        GTEST_SKIP() << "built without the address sanitizer";
    }
    for (std::size_t size = 1; size <= 32; ++size) {
        char* block = nullptr;
        EXPECT_EQ(allocationsIn([&] { block = static_cast<char*>(operator new(size)); }), 1);
        EXPECT_EQ(__asan_address_is_poisoned(block + size - 1), 0) << size;
        EXPECT_NE(__asan_address_is_poisoned(block + size), 0) << size;
        operator delete(block);
    }
}

} // namespace
} // namespace chiaro::test

#endif
