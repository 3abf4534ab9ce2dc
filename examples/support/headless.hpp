#pragma once

#include <array>

namespace support {

enum class Profile { Core, Compatibility };

using GlFunction = void (*)();

/// Newest first, because some drivers give exactly the version that is asked for.
inline constexpr std::array versionsToTry{46, 45, 43, 41, 33};

/// An OpenGL context that shows nothing, of version 3.3 or the newest after it. It starts out
/// current, with glad loaded. Throws `std::runtime_error` if there is no driver.
///
/// With EGL it needs no display. Otherwise it is a hidden window's, and must be made and destroyed
/// on the main thread. macOS gives the core profile whichever is asked for.
class HeadlessContext {
public:
    explicit HeadlessContext(Profile profile = Profile::Core, bool debug = false);
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    void makeCurrent() const;

    static GlFunction getProcAddress(const char* name);

private:
    [[maybe_unused]] void* display_ = nullptr; ///< For EGL.
    void* context_;
};

} // namespace support
