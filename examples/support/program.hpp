#pragma once

#include <chiaro/features.hpp>
#include <glad/gl.h>

#include <initializer_list>
#include <string_view>
#include <utility>

namespace support {

struct Stage {
    GLenum kind;
    std::string_view source;
};

/// A linked program, from sources that may include Chiaro's snippets. Converts to its name.
/// Throws `std::runtime_error` with the driver's log.
class Program {
public:
    explicit Program(std::initializer_list<Stage> stages, const chiaro::Features& features = {});
    Program(std::string_view vertex, std::string_view fragment,
            const chiaro::Features& features = {})
        : Program({{GL_VERTEX_SHADER, vertex}, {GL_FRAGMENT_SHADER, fragment}}, features) {}
    Program(Program&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Program& operator=(Program&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Program() { glDeleteProgram(name_); }

    operator GLuint() const { return name_; }

    [[nodiscard]] GLint uniform(const char* name) const {
        return glGetUniformLocation(name_, name);
    }

private:
    Program() = default;

    GLuint name_ = glCreateProgram();
};

} // namespace support
