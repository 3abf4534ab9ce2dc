#pragma once

// OpenGL's types, constants and functions under their usual names, in the library's namespace.

#include "device/gl_table.hpp"

#include <chiaro/gl/loader.hpp>

#include <cstddef>
#include <cstdint>

struct __GLsync;

namespace chiaro::gl::internal {

using GLbitfield = unsigned;
using GLboolean = unsigned char;
using GLdouble = double;
using GLenum = unsigned;
using GLfloat = float;
using GLint = int;
using GLint64 = std::int64_t;
using GLintptr = std::intptr_t;
using GLsizei = int;
using GLsizeiptr = std::ptrdiff_t;
using GLsync = __GLsync*;
using GLubyte = unsigned char;
using GLuint = unsigned;
using GlGenerate = void(GLsizei, GLuint*);
using GlDelete = void(GLsizei, const GLuint*);

/// Only its type is used: a pointer with OpenGL's calling convention.
template <class Result, class... Arguments>
#ifdef _WIN32
auto entryPoint(Result (*)(Arguments...)) -> Result(__stdcall*)(Arguments...);
#else
auto entryPoint(Result (*)(Arguments...)) -> Result (*)(Arguments...);
#endif

template <class Signature>
using EntryPoint = decltype(entryPoint(static_cast<Signature*>(nullptr)));

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CHIARO_CONSTANT(name, value) inline constexpr auto name = value;
#define CHIARO_FLAG(name, core) bool name = false;
#define CHIARO_MEMBER(name, signature) EntryPoint<signature> name = nullptr;
// NOLINTEND(bugprone-macro-parentheses)

CHIARO_GL_CONSTANTS(CHIARO_CONSTANT)

/// The functions of OpenGL 3.3 for one context. Call an extension's only if its flag is set.
struct Gl {
    CHIARO_GL33(CHIARO_MEMBER)
    CHIARO_GL_EXTENSIONS(CHIARO_FLAG, CHIARO_MEMBER)
};

/// The name of a switch or a shader stage, and the extension that it comes with, if any.
struct OptionalName {
    constexpr OptionalName(GLenum value, bool Gl::*flag = nullptr) : name(value), needs(flag) {}
    [[nodiscard]] bool existsIn(const Gl& gl) const { return needs == nullptr || gl.*needs; }

    GLenum name;
    bool Gl::*needs;
};

/// Apart from `Gl`, so that code which must run on 3.3 cannot name them.
struct Gl43 {
    CHIARO_GL43(CHIARO_MEMBER)
};

/// Fails if no context is current or it is older than 3.3.
[[nodiscard]] Gl loadGl(const Loader& loader);

/// The context must be of 4.3 or newer.
[[nodiscard]] Gl43 loadGl43(const Loader& loader);

} // namespace chiaro::gl::internal
