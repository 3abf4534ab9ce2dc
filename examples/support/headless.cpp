// `HeadlessContext` by EGL. It keeps to EGL 1.4 and extensions, as some drivers have no more.

#include "support/headless.hpp"

#include <glad/gl.h>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <span>
#include <stdexcept>

namespace support {
namespace {

/// Drivers list their hardware before their software renderer.
EGLDisplay firstWorkingDevice() {
    const auto queryDevices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto displayOf = reinterpret_cast<PFNEGLGETPLATFORMDISPLAYEXTPROC>(
        eglGetProcAddress("eglGetPlatformDisplayEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (queryDevices != nullptr && displayOf != nullptr) {
        queryDevices(static_cast<EGLint>(devices.size()), devices.data(), &count);
    }
    for (EGLDeviceEXT device : std::span(devices).first(static_cast<std::size_t>(count))) {
        EGLDisplay display = displayOf(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
        if (eglInitialize(display, nullptr, nullptr) == EGL_TRUE) {
            return display;
        }
    }
    throw std::runtime_error("EGL finds no device to render with; install a GPU driver, or Mesa "
                             "(libegl-mesa0 and libgl1-mesa-dri)");
}

EGLContext createContext(EGLDisplay display, Profile profile, bool debug) {
    const EGLint profileBit = profile == Profile::Core
                                  ? EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT
                                  : EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT;
    eglBindAPI(EGL_OPENGL_API);
    for (const int version : versionsToTry) {
        // clang-format off
        const std::array<EGLint, 9> attributes{
            EGL_CONTEXT_MAJOR_VERSION, version / 10,
            EGL_CONTEXT_MINOR_VERSION, version % 10,
            EGL_CONTEXT_OPENGL_PROFILE_MASK, profileBit,
            EGL_CONTEXT_FLAGS_KHR, debug ? EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR : 0,
            EGL_NONE};
        // clang-format on
        if (EGLContext context =
                eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data())) {
            return context;
        }
    }
    throw std::runtime_error("the driver cannot make an OpenGL 3.3 context");
}

} // namespace

HeadlessContext::HeadlessContext(Profile profile, bool debug)
    : display_(firstWorkingDevice()), context_(createContext(display_, profile, debug)) {
    makeCurrent();
    gladLoadGL(getProcAddress);
}

HeadlessContext::~HeadlessContext() {
    if (eglGetCurrentContext() == context_) {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }
    eglDestroyContext(display_, context_);
}

void HeadlessContext::makeCurrent() const {
    eglBindAPI(EGL_OPENGL_API);
    if (eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) != EGL_TRUE) {
        throw std::runtime_error("the OpenGL context cannot be made current");
    }
}

GlFunction HeadlessContext::getProcAddress(const char* name) {
    return eglGetProcAddress(name);
}

} // namespace support
