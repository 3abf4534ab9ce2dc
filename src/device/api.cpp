#include "device/api.hpp"

#include <set>

namespace chiaro::gl::internal {
namespace {

template <class Pointer>
bool find(const Loader& loader, const std::string& name, Pointer& function) {
    function = reinterpret_cast<Pointer>(loader.find(name.c_str()));
    return function != nullptr;
}

template <class Pointer>
void require(const Loader& loader, const std::string& name, Pointer& function) {
    if (!find(loader, name, function)) {
        detail::fail("the loader does not find " + name + "; pass one that finds all of OpenGL");
    }
}

#define CHIARO_REQUIRE(name, signature) require(loader, "gl" #name, gl.name);

void loadExtensions(const Loader& loader, Gl& gl) {
    std::set<std::string_view> listed;
    for (GLuint i = 0, count = bound(gl, GL_NUM_EXTENSIONS); i < count; ++i) {
        listed.emplace(reinterpret_cast<const char*>(gl.GetStringi(GL_EXTENSIONS, i)));
    }
    // Drivers differ on listing this one, so the profile decides.
    listed.erase("GL_ARB_compatibility");
    if ((integer(gl, GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_CORE_PROFILE_BIT) == 0 &&
        (integer(gl, GL_CONTEXT_FLAGS) & GL_CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT) == 0) {
        listed.emplace("GL_ARB_compatibility");
    }
    bool* has = nullptr; // the flag of the extension whose functions follow
    const auto begin = [&](bool& flag, const char* name, int core) {
        flag = listed.contains(name) || (core != 0 && version(gl) >= core);
        has = &flag;
    };
    const auto load = [&](const std::string& name, auto& function) {
        *has = *has && (find(loader, name, function) || find(loader, name + "ARB", function));
    };
#define CHIARO_BEGIN(name, core) begin(gl.name, "GL_" #name, core);
#define CHIARO_LOAD(name, signature) load("gl" #name, gl.name);
    CHIARO_GL_EXTENSIONS(CHIARO_BEGIN, CHIARO_LOAD)
}

} // namespace

Gl loadGl(const Loader& loader) {
    Gl gl;
    const GLubyte* text =
        find(loader, "glGetString", gl.GetString) ? gl.GetString(GL_VERSION) : nullptr;
    if (text == nullptr) {
        detail::fail("no OpenGL context is current on this thread; make one current first");
    }
    // The text, because contexts before 3.0 do not give their version as numbers.
    const std::string name = reinterpret_cast<const char*>(text);
    if (name < "3.3" || name.starts_with("OpenGL ES")) {
        detail::fail("the context's version is \"" + name +
                     "\"; create one of OpenGL 3.3 or newer");
    }
    CHIARO_GL33(CHIARO_REQUIRE)
    loadExtensions(loader, gl);
    return gl;
}

Gl43 loadGl43(const Loader& loader) {
    Gl43 gl;
    CHIARO_GL43(CHIARO_REQUIRE)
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
