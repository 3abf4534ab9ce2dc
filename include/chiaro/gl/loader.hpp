#pragma once

#include <type_traits>

namespace chiaro::gl {

/// Refers to your function that finds an OpenGL function by name: `glfwGetProcAddress`,
/// `SDL_GL_GetProcAddress`, `eglGetProcAddress` or a lambda. It is used only during the call that
/// it is passed to.
class Loader {
public:
    using Function = void (*)();

    template <class Find>
    requires std::is_invocable_v<const Find&, const char*> Loader(const Find& find) {
        if constexpr (std::is_function_v<Find>) {
            function_ = reinterpret_cast<Function>(&find);
            call_ = [](const Loader& self, const char* name) {
                return reinterpret_cast<Function>(reinterpret_cast<Find*>(self.function_)(name));
            };
        } else {
            object_ = &find;
            call_ = [](const Loader& self, const char* name) {
                return reinterpret_cast<Function>((*static_cast<const Find*>(self.object_))(name));
            };
        }
    }

    [[nodiscard]] Function find(const char* name) const { return call_(*this, name); }

private:
    const void* object_ = nullptr;
    Function function_ = nullptr;
    Function (*call_)(const Loader&, const char*) = nullptr;
};

} // namespace chiaro::gl
