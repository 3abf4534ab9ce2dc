// Holds the library's table of OpenGL against Khronos's headers. It passes by compiling.

#include "device/gl.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses, misc-redundant-expression)
#define SAME_SIGNATURE(name, signature)                                                            \
    static_assert(std::is_same_v<decltype(Table::name), decltype(&gl##name)>);
#define IS_LISTED(name, core) static_assert(GL_##name == 1);
#define SAME_VALUE(name, value) static_assert(name == value, #name); // now Khronos's macro
// NOLINTEND(bugprone-macro-parentheses, misc-redundant-expression)

// The header skips each version whose macro is defined. So it first declares nothing after 3.3.
#define GL_GLEXT_PROTOTYPES
#define GL_VERSION_4_0
#define GL_VERSION_4_1
#define GL_VERSION_4_2
#define GL_VERSION_4_3
#define GL_VERSION_4_4
#define GL_VERSION_4_5
#define GL_VERSION_4_6
#include <GL/gl.h>
#include <GL/glext.h>

namespace upTo33 {
using Table = chiaro::gl::internal::Gl;
CHIARO_GL33(SAME_SIGNATURE)
} // namespace upTo33

#undef __gl_glext_h_
#undef GL_VERSION_4_0
#undef GL_VERSION_4_1
#undef GL_VERSION_4_2
#undef GL_VERSION_4_3
#include <GL/glext.h>

namespace upTo43 {
using Table = chiaro::gl::internal::Gl43;
CHIARO_GL43(SAME_SIGNATURE)
} // namespace upTo43

#undef __gl_glext_h_
#undef GL_VERSION_4_4
#undef GL_VERSION_4_5
#undef GL_VERSION_4_6
#include <GL/glext.h>

using Table = chiaro::gl::internal::Gl;
CHIARO_GL_EXTENSIONS(IS_LISTED, SAME_SIGNATURE)
CHIARO_GL_CONSTANTS(SAME_VALUE)
