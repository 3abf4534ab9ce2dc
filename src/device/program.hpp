#pragma once

#include "device/api.hpp"

#include <chiaro/features.hpp>

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace chiaro::gl::internal {

/// The text of a file in one of the `shaders` folders.
[[nodiscard]] std::string shaderText(std::string_view name);

/// A linked program of the library's own, from sources that may include the public snippets.
/// Converts to its name.
class Program {
public:
    struct Stage {
        GLenum kind;
        std::string source;
    };

    static constexpr std::string_view ourFault = "one of Chiaro's shaders";

    /// `blame` is what an error says that the driver rejects.
    Program(const Gl& gl, std::initializer_list<Stage> stages, const Features& features = {},
            std::string_view blame = ourFault);

    /// A vertex shader alone, with one output for transform feedback.
    [[nodiscard]] static Program capturing(const Gl& gl, const std::string& source,
                                           const char* output);

    Program(Program&& other) noexcept : gl_(other.gl_), name_(std::exchange(other.name_, 0)) {}
    Program& operator=(Program&&) = delete;
    ~Program() { gl_->DeleteProgram(name_); }

    operator GLuint() const { return name_; }

private:
    explicit Program(const Gl& gl) : gl_(&gl), name_(gl.CreateProgram()) {}

    void link(std::initializer_list<Stage> stages, const Features& features,
              std::string_view blame) const;

    const Gl* gl_;
    GLuint name_;
};

} // namespace chiaro::gl::internal
