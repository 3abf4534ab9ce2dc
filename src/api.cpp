#include "api.hpp"

namespace chiaro::gl::internal {

GLADapiproc findFunction(void* loader, const char* name) {
    return static_cast<const Loader*>(loader)->find(name);
}

Gl loadGl(const Loader& loader) {
    Gl gl{};
    Loader finder = loader;
    const int found = chiaroLoadGl33UserPtr(&gl, findFunction, &finder);
    if (found == 0) {
        detail::fail("no OpenGL context is current on this thread; make one current first");
    }
    const std::string name = reinterpret_cast<const char*>(gl.GetString(GL_VERSION));
    if (gl.VERSION_3_3 == 0) {
        detail::fail("the context's version is \"" + name +
                     "\"; create one of OpenGL 3.3 or newer");
    }
    return gl;
}

void requireLinked(const Gl& gl, GLuint program) {
    GLint linked = GL_FALSE;
    if (gl.IsProgram(program) == GL_TRUE) {
        gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    }
    if (linked == GL_FALSE) {
        detail::fail("program " + std::to_string(program) +
                     " is not a linked program of this context; link it first");
    }
}

} // namespace chiaro::gl::internal
