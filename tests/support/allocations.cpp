#include "support/allocations.hpp"

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <new>

namespace {
thread_local std::size_t count = 0;
} // namespace

std::size_t chiaro::test::allocationCount() {
    return count;
}

#ifdef __linux__

#include <malloc.h>

#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size)
#endif

/// The linker puts this at the end of the program's code; shared libraries are mapped above it.
extern "C" char etext;

namespace {

std::atomic<std::size_t> liveBytes = 0;

/// A spare byte at the end of a block says whether the program itself asked for it. It is poisoned,
/// so that an overrun still shows, and the two functions that touch it are not sanitized.
bool& isOwn(void* memory) {
    return static_cast<bool*>(memory)[malloc_usable_size(memory) - 1];
}

__attribute__((no_sanitize("address"))) void* allocate(std::size_t size, const void* caller) {
    ++count;
    void* memory = size < SIZE_MAX ? std::malloc(size + 1) : nullptr;
    if (memory != nullptr) {
        isOwn(memory) = std::less<>{}(caller, static_cast<const void*>(&etext));
        liveBytes += isOwn(memory) ? malloc_usable_size(memory) : 0;
        ASAN_POISON_MEMORY_REGION(&isOwn(memory), 1);
    }
    return memory;
}

__attribute__((no_sanitize("address"))) void release(void* memory) {
    if (memory != nullptr && isOwn(memory)) {
        liveBytes -= malloc_usable_size(memory);
    }
    std::free(memory);
}

} // namespace

#define CALLER __builtin_return_address(0)

std::optional<std::size_t> chiaro::test::allocatedBytes() {
    return liveBytes.load();
}

#else

#define CALLER nullptr

namespace {

void* allocate(std::size_t size, const void* /*caller*/) {
    ++count;
    return std::malloc(size > 0 ? size : 1);
}

void release(void* memory) {
    std::free(memory);
}

} // namespace

std::optional<std::size_t> chiaro::test::allocatedBytes() {
    return std::nullopt;
}

#endif

// The sanitizers need every form that allocates to match the one that frees.

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return allocate(size, CALLER);
}

void* operator new(std::size_t size) {
    void* memory = allocate(size, CALLER);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}

void operator delete(void* memory) noexcept {
    release(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    release(memory);
}
