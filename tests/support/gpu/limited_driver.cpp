#include "support/gpu/limited_driver.hpp"

#include <glad/gl.h>
#include <gtest/gtest.h>

#include <map>
#include <string_view>

namespace chiaro::test {
namespace {

using support::GlFunction;

template <class Function>
GlFunction erased(Function* function) {
    return reinterpret_cast<GlFunction>(function);
}

GlFunction find(const std::map<std::string_view, GlFunction>& replaced, const char* name) {
    const auto found = replaced.find(name);
    return found != replaced.end() ? found->second : support::HeadlessContext::getProcAddress(name);
}

template <char minor>
const GLubyte* GLAD_API_PTR getString(GLenum name) {
    static constexpr std::array<GLubyte, 4> version{'3', '.', minor, 0};
    return name == GL_VERSION ? version.data() : glGetString(name);
}

/// The OpenGL 3.3 core specification's state tables.
const std::map<GLenum, GLint> lowestLimits{{GL_MAJOR_VERSION, 3},
                                           {GL_MINOR_VERSION, 3},
                                           {GL_MAX_TEXTURE_BUFFER_SIZE, 65536},
                                           {GL_MAX_TEXTURE_SIZE, 1024},
                                           {GL_MAX_3D_TEXTURE_SIZE, 256},
                                           {GL_MAX_ARRAY_TEXTURE_LAYERS, 256},
                                           {GL_MAX_CUBE_MAP_TEXTURE_SIZE, 1024},
                                           {GL_MAX_RENDERBUFFER_SIZE, 1024},
                                           {GL_MAX_TEXTURE_IMAGE_UNITS, 16},
                                           {GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS, 48},
                                           {GL_MAX_UNIFORM_BUFFER_BINDINGS, 36},
                                           {GL_MAX_UNIFORM_BLOCK_SIZE, 16384}};

void GLAD_API_PTR getLowestInteger(GLenum name, GLint* value) {
    if (const auto limit = lowestLimits.find(name); limit != lowestLimits.end()) {
        *value = limit->second;
    } else {
        glGetIntegerv(name, value);
    }
}

const GLubyte* GLAD_API_PTR getNoExtension(GLenum /*name*/, GLuint /*index*/) {
    return reinterpret_cast<const GLubyte*>("none");
}

void GLAD_API_PTR bindSmallTexture(GLenum target, GLuint texture) {
    glBindTexture(target, texture);
    if (texture != 0 && (target == GL_TEXTURE_BUFFER || target == GL_TEXTURE_2D)) {
        GLint width = 0;
        glGetTexLevelParameteriv(target, 0, GL_TEXTURE_WIDTH, &width);
        EXPECT_LE(width, lowestLimits.at(target == GL_TEXTURE_2D ? GL_MAX_TEXTURE_SIZE
                                                                 : GL_MAX_TEXTURE_BUFFER_SIZE));
    }
}

bool steady = false;

template <auto& function>
const char* nameOf = nullptr;

template <auto& function, class Result, class... Arguments>
Result GLAD_API_PTR unlessSteady(Arguments... arguments) {
    EXPECT_FALSE(steady) << "a steady frame waits or allocates in " << nameOf<function>;
    return function(arguments...);
}

/// Stands in for glad's `function`.
template <auto& function>
std::pair<const std::string_view, GlFunction> forbidden(const char* name) {
    nameOf<function> = name;
    const std::remove_reference_t<decltype(function)> standIn = unlessSteady<function>;
    return {name, erased(standIn)};
}

} // namespace

GlFunction bareGl33(const char* name) {
    static const std::map<std::string_view, GlFunction> replaced{
        {"glGetString", erased(getString<'3'>)},
        {"glGetStringi", erased(getNoExtension)},
        {"glGetIntegerv", erased(getLowestInteger)},
        {"glBindTexture", erased(bindSmallTexture)},
        {"glDispatchCompute", nullptr},
        {"glClipControl", nullptr}};
    return find(replaced, name);
}

GlFunction tooOldGl(const char* name) {
    return find({{"glGetString", erased(getString<'2'>)}}, name);
}

GlFunction watchedGl(const char* name) {
    static const std::map<std::string_view, GlFunction> replaced{
        forbidden<glFinish>("glFinish"),           forbidden<glClientWaitSync>("glClientWaitSync"),
        forbidden<glMapBuffer>("glMapBuffer"),     forbidden<glReadPixels>("glReadPixels"),
        forbidden<glGetTexImage>("glGetTexImage"), forbidden<glBufferData>("glBufferData"),
        forbidden<glTexImage2D>("glTexImage2D"),   forbidden<glTexImage3D>("glTexImage3D"),
        forbidden<glLinkProgram>("glLinkProgram")};
    return find(replaced, name);
}

SteadyFrames::SteadyFrames() {
    steady = true;
}

SteadyFrames::~SteadyFrames() {
    steady = false;
}

} // namespace chiaro::test
