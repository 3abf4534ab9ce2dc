#include "device/reflection.hpp"

#include <array>

namespace chiaro::gl::internal {
namespace {

/// No driver takes a longer identifier.
using NameBuffer = std::array<char, 1025>;

Variable reflectUniform(const Gl& gl, GLuint program, GLuint index) {
    const auto ask = [&](GLenum property) {
        GLint value = 0;
        gl.GetActiveUniformsiv(program, 1, &index, property, &value);
        return value;
    };
    NameBuffer name{};
    gl.GetActiveUniformName(program, index, GLsizei{sizeof name}, nullptr, name.data());
    return {.name = name.data(),
            .type = ask(GL_UNIFORM_TYPE),
            .offset = ask(GL_UNIFORM_OFFSET),
            .count = ask(GL_UNIFORM_SIZE),
            .arrayStride = ask(GL_UNIFORM_ARRAY_STRIDE),
            .matrixStride = ask(GL_UNIFORM_MATRIX_STRIDE),
            .isRowMajor = ask(GL_UNIFORM_IS_ROW_MAJOR)};
}

void addUniformBlocks(const Gl& gl, GLuint program, std::vector<ReflectedBlock>& blocks) {
    GLint blockCount = 0;
    gl.GetProgramiv(program, GL_ACTIVE_UNIFORM_BLOCKS, &blockCount);
    for (GLuint index = 0; index < static_cast<GLuint>(blockCount); ++index) {
        NameBuffer name{};
        gl.GetActiveUniformBlockName(program, index, GLsizei{sizeof name}, nullptr, name.data());
        ReflectedBlock& block = blocks.emplace_back(ReflectedBlock{.name = name.data()});
        gl.GetActiveUniformBlockiv(program, index, GL_UNIFORM_BLOCK_DATA_SIZE, &block.size);

        GLint count = 0;
        gl.GetActiveUniformBlockiv(program, index, GL_UNIFORM_BLOCK_ACTIVE_UNIFORMS, &count);
        std::vector<GLint> uniforms(static_cast<std::size_t>(count));
        gl.GetActiveUniformBlockiv(program, index, GL_UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES,
                                   uniforms.data());
        for (const GLint uniform : uniforms) {
            block.variables.push_back(reflectUniform(gl, program, static_cast<GLuint>(uniform)));
        }
    }
}

/// One of a program's lists of resources.
struct Resources {
    const Gl43& gl;
    GLuint program;
    GLenum kind;

    [[nodiscard]] GLuint count() const {
        GLint value = 0;
        gl.GetProgramInterfaceiv(program, kind, GL_ACTIVE_RESOURCES, &value);
        return static_cast<GLuint>(value);
    }

    [[nodiscard]] std::string name(GLuint index) const {
        NameBuffer text{};
        gl.GetProgramResourceName(program, kind, index, GLsizei{sizeof text}, nullptr, text.data());
        return text.data();
    }

    [[nodiscard]] GLint ask(GLuint index, GLenum property) const {
        GLint value = 0;
        gl.GetProgramResourceiv(program, kind, index, 1, &property, 1, nullptr, &value);
        return value;
    }
};

void addStorageBlocks(const Gl43& gl, GLuint program, std::vector<ReflectedBlock>& blocks) {
    const std::size_t first = blocks.size();
    const Resources storage{gl, program, GL_SHADER_STORAGE_BLOCK};
    for (GLuint index = 0; index < storage.count(); ++index) {
        blocks.push_back({storage.name(index), storage.ask(index, GL_BUFFER_DATA_SIZE)});
    }
    const Resources variables{gl, program, GL_BUFFER_VARIABLE};
    for (GLuint index = 0; index < variables.count(); ++index) {
        const auto block = static_cast<std::size_t>(variables.ask(index, GL_BLOCK_INDEX));
        blocks.at(first + block)
            .variables.push_back({.name = variables.name(index),
                                  .type = variables.ask(index, GL_TYPE),
                                  .offset = variables.ask(index, GL_OFFSET),
                                  .count = variables.ask(index, GL_ARRAY_SIZE),
                                  .arrayStride = variables.ask(index, GL_ARRAY_STRIDE),
                                  .matrixStride = variables.ask(index, GL_MATRIX_STRIDE),
                                  .isRowMajor = variables.ask(index, GL_IS_ROW_MAJOR),
                                  .outerCount = variables.ask(index, GL_TOP_LEVEL_ARRAY_SIZE),
                                  .outerStride = variables.ask(index, GL_TOP_LEVEL_ARRAY_STRIDE)});
    }
}

} // namespace

std::vector<ReflectedBlock> reflectBlocks(const Loader& loader, GLuint program) {
    const Gl gl = loadGl(loader);
    requireLinked(gl, program);
    std::vector<ReflectedBlock> blocks;
    addUniformBlocks(gl, program, blocks);
    if (version(gl) >= 43) {
        addStorageBlocks(loadGl43(loader), program, blocks);
    }
    return blocks;
}

} // namespace chiaro::gl::internal
