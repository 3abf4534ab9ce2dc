#pragma once

namespace support {

enum class Profile { Core, Compatibility };

using GlFunction = void (*)();

/// An OpenGL context with no window or display, of version 3.3 or the newest after it. It starts
/// out current, with glad loaded. Throws `std::runtime_error` if there is no driver.
class HeadlessContext {
public:
    explicit HeadlessContext(Profile profile = Profile::Core, bool debug = false);
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    void makeCurrent() const;

    static GlFunction getProcAddress(const char* name);

private:
    void* display_;
    void* context_;
};

} // namespace support
