#include "support/gpu/strict_driver.hpp"

#include "support/gpu/draw_faults.hpp"
#include "support/gpu/fixture.hpp"

#include <gmock/gmock.h>

#include <array>
#include <map>

namespace chiaro::test {
namespace {

using support::GlFunction;

// OpenGL's functions take no pointer to carry these.
Faults faults;
std::map<GLenum, GLint> limits;
std::map<std::string_view, GlFunction> replaced;

template <auto& function>
using PointerLike = std::remove_reference_t<decltype(function)>;

/// The driver's own version of one of glad's functions.
template <auto& function>
PointerLike<function> real = nullptr;

template <auto& function>
void replace(const char* name, PointerLike<function> standIn) {
    real<function> =
        reinterpret_cast<PointerLike<function>>(support::HeadlessContext::getProcAddress(name));
    replaced[name] = reinterpret_cast<GlFunction>(standIn);
    function = standIn;
}

template <auto& function, auto check, class... Arguments>
void GLAD_API_PTR checkedCall(Arguments... arguments) {
    check(arguments...);
    real<function>(arguments...);
}

/// Has `check` see the arguments of every call.
template <auto& function, auto check>
void watch(const char* name) {
    replace<function>(name, checkedCall<function, check>);
}

constexpr auto checkArrays = [](GLenum /*mode*/, GLint first, GLsizei count, auto... /*rest*/) {
    faults.merge(vertexFaults(first, count));
    faults.merge(programFaults(false));
};

constexpr auto checkElements = [](GLenum mode, auto... /*rest*/) { checkArrays(mode, 0, 0); };

constexpr auto checkDispatch = [](auto... /*groups*/) { faults.merge(programFaults(true)); };

constexpr auto checkSamples = [](GLenum /*target*/, GLsizei samples, GLenum format,
                                 auto... /*rest*/) {
    // The registry numbers the integer formats in two runs, and one more.
    const bool isInteger = (format >= GL_R8I && format <= GL_RG32UI) ||
                           (format >= GL_RGBA32UI && format <= GL_RGB8I) || format == GL_RGB10_A2UI;
    if (samples > glInteger(isInteger ? GL_MAX_INTEGER_SAMPLES : GL_MAX_SAMPLES)) {
        faults.insert(std::to_string(samples) + " samples are too many for their format");
    }
};

void checkRange(GLenum target, GLuint /*index*/, GLuint /*buffer*/, GLintptr start,
                GLsizeiptr /*size*/) {
    if (target == GL_UNIFORM_BUFFER && start % glInteger(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT) != 0) {
        faults.insert("a uniform buffer's range is not aligned");
    }
}

void GLAD_API_PTR getInteger(GLenum name, GLint* value) {
    if (const auto limit = limits.find(name); limit != limits.end()) {
        *value = limit->second;
    } else {
        real<glGetIntegerv>(name, value);
    }
}

/// Of the extensions of macOS, those that the library asks about.
constexpr std::array appleExtensions{"GL_ARB_draw_buffers_blend",      "GL_ARB_sample_shading",
                                     "GL_ARB_separate_shader_objects", "GL_ARB_shader_subroutine",
                                     "GL_ARB_tessellation_shader",     "GL_ARB_viewport_array"};

const std::map<GLenum, GLint> appleLimits{
    {GL_MAJOR_VERSION, 4},
    {GL_MINOR_VERSION, 1},
    {GL_CONTEXT_FLAGS, GL_CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT},
    {GL_CONTEXT_PROFILE_MASK, GL_CONTEXT_CORE_PROFILE_BIT},
    {GL_NUM_EXTENSIONS, static_cast<GLint>(appleExtensions.size())},
    {GL_MAX_SAMPLES, 4},
    {GL_MAX_INTEGER_SAMPLES, 1},
    {GL_MAX_TEXTURE_IMAGE_UNITS, 16},
    {GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS, 16},
    {GL_MAX_GEOMETRY_TEXTURE_IMAGE_UNITS, 16},
    {GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS, 80},
    {GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT, 256}};

const GLubyte* GLAD_API_PTR getAppleString(GLenum name) {
    return name == GL_VERSION ? reinterpret_cast<const GLubyte*>("4.1") : real<glGetString>(name);
}

const GLubyte* GLAD_API_PTR getAppleExtension(GLenum /*name*/, GLuint index) {
    return reinterpret_cast<const GLubyte*>(appleExtensions.at(index));
}

void checkGlsl410(GLuint /*shader*/, GLsizei /*count*/, const GLchar* const* texts,
                  const GLint* /*lengths*/) {
    const std::string_view text = texts[0];
    if (const std::size_t at = text.find("#version ");
        at != text.npos && text.substr(at + 9, 3) > "410") {
        faults.insert("a shader needs GLSL " + std::string(text.substr(at + 9, 3)));
    }
}

void checkThinLine(GLfloat width) {
    if (width > 1) {
        faults.insert("a forward-compatible context has no wide lines");
    }
}

void imitateApple() {
    limits = appleLimits;
    replace<glGetString>("glGetString", getAppleString);
    replace<glGetStringi>("glGetStringi", getAppleExtension);
    watch<glShaderSource, checkGlsl410>("glShaderSource");
    watch<glLineWidth, checkThinLine>("glLineWidth");
    replace<glClipControl>("glClipControl", nullptr);
    replace<glDebugMessageCallback>("glDebugMessageCallback", nullptr);
    replace<glDispatchCompute>("glDispatchCompute", nullptr);
    replace<glMemoryBarrier>("glMemoryBarrier", nullptr);
    replace<glPolygonOffsetClamp>("glPolygonOffsetClamp", nullptr);
    replace<glTexStorage2D>("glTexStorage2D", nullptr);
}

} // namespace

StrictDriver::StrictDriver(Like like) {
    replace<glGetIntegerv>("glGetIntegerv", getInteger);
    watch<glDrawArrays, checkArrays>("glDrawArrays");
    watch<glDrawArraysInstanced, checkArrays>("glDrawArraysInstanced");
    watch<glDrawElements, checkElements>("glDrawElements");
    watch<glDrawElementsInstanced, checkElements>("glDrawElementsInstanced");
    watch<glDispatchCompute, checkDispatch>("glDispatchCompute");
    watch<glTexImage2DMultisample, checkSamples>("glTexImage2DMultisample");
    watch<glRenderbufferStorageMultisample, checkSamples>("glRenderbufferStorageMultisample");
    watch<glBindBufferRange, checkRange>("glBindBufferRange");
    if (like == Like::Apple) {
        imitateApple();
    }
    gladLoadGL(loader); // for its version flags
}

StrictDriver::~StrictDriver() {
    EXPECT_THAT(takeFaults(), testing::IsEmpty());
    limits.clear();
    replaced.clear();
    gladLoadGL(support::HeadlessContext::getProcAddress);
}

void StrictDriver::setLimit(GLenum name, GLint value) {
    limits[name] = value;
}

std::set<std::string> StrictDriver::takeFaults() {
    return std::exchange(faults, {});
}

GlFunction StrictDriver::loader(const char* name) {
    const auto found = replaced.find(name);
    return found != replaced.end() ? found->second : support::HeadlessContext::getProcAddress(name);
}

} // namespace chiaro::test
