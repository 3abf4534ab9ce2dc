#include "support/gpu/draw_faults.hpp"

#include "support/gpu/fixture.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace chiaro::test {
namespace {

using Name = std::array<char, 256>;

struct SamplerKind {
    GLenum binding;
    std::vector<GLenum> types;
};

const std::array<SamplerKind, 7> samplerKinds{
    {{GL_TEXTURE_BINDING_2D,
      {GL_SAMPLER_2D, GL_SAMPLER_2D_SHADOW, GL_INT_SAMPLER_2D, GL_UNSIGNED_INT_SAMPLER_2D}},
     {GL_TEXTURE_BINDING_2D_ARRAY,
      {GL_SAMPLER_2D_ARRAY, GL_SAMPLER_2D_ARRAY_SHADOW, GL_INT_SAMPLER_2D_ARRAY,
       GL_UNSIGNED_INT_SAMPLER_2D_ARRAY}},
     {GL_TEXTURE_BINDING_2D_MULTISAMPLE,
      {GL_SAMPLER_2D_MULTISAMPLE, GL_INT_SAMPLER_2D_MULTISAMPLE,
       GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE}},
     {GL_TEXTURE_BINDING_RECTANGLE, {GL_SAMPLER_2D_RECT, GL_SAMPLER_2D_RECT_SHADOW}},
     {GL_TEXTURE_BINDING_3D, {GL_SAMPLER_3D, GL_INT_SAMPLER_3D, GL_UNSIGNED_INT_SAMPLER_3D}},
     {GL_TEXTURE_BINDING_CUBE_MAP, {GL_SAMPLER_CUBE, GL_SAMPLER_CUBE_SHADOW}},
     {GL_TEXTURE_BINDING_BUFFER,
      {GL_SAMPLER_BUFFER, GL_INT_SAMPLER_BUFFER, GL_UNSIGNED_INT_SAMPLER_BUFFER}}}};

struct Sampler {
    std::string name;
    GLenum type;
    GLenum binding;
    GLint unit = 0;
};

GLuint countOf(GLuint program, GLenum what) {
    GLint count = 0;
    glGetProgramiv(program, what, &count);
    return static_cast<GLuint>(count);
}

GLint64 sizeOf(GLint buffer) {
    const GLint previous = glInteger(GL_COPY_READ_BUFFER);
    GLint64 size = 0;
    glBindBuffer(GL_COPY_READ_BUFFER, static_cast<GLuint>(buffer));
    glGetBufferParameteri64v(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE, &size);
    glBindBuffer(GL_COPY_READ_BUFFER, static_cast<GLuint>(previous));
    return size;
}

GLint64 bytesAtUniformBinding(GLuint binding) {
    GLint buffer = 0;
    GLint64 start = 0;
    GLint64 range = 0;
    glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, binding, &buffer);
    if (buffer == 0) {
        return 0;
    }
    glGetInteger64i_v(GL_UNIFORM_BUFFER_START, binding, &start);
    glGetInteger64i_v(GL_UNIFORM_BUFFER_SIZE, binding, &range);
    const GLint64 rest = sizeOf(buffer) - start;
    return range == 0 ? rest : std::min(range, rest);
}

void checkBlocks(GLuint program, Faults& faults) {
    for (GLuint block = 0; block < countOf(program, GL_ACTIVE_UNIFORM_BLOCKS); ++block) {
        Name name{};
        GLint binding = 0;
        GLint size = 0;
        glGetActiveUniformBlockName(program, block, sizeof name, nullptr, name.data());
        glGetActiveUniformBlockiv(program, block, GL_UNIFORM_BLOCK_BINDING, &binding);
        glGetActiveUniformBlockiv(program, block, GL_UNIFORM_BLOCK_DATA_SIZE, &size);
        if (const GLint64 bytes = bytesAtUniformBinding(static_cast<GLuint>(binding));
            bytes < size) {
            faults.insert("the block " + std::string(name.data()) + " has " +
                          std::to_string(bytes) + " of its " + std::to_string(size) + " bytes");
        }
    }
}

std::vector<Sampler> samplersOf(GLuint program) {
    std::vector<Sampler> samplers;
    for (GLuint index = 0; index < countOf(program, GL_ACTIVE_UNIFORMS); ++index) {
        Name text{};
        GLint elements = 0;
        GLenum type = 0;
        glGetActiveUniform(program, index, sizeof text, nullptr, &elements, &type, text.data());
        const auto kind = std::ranges::find_if(samplerKinds, [type](const SamplerKind& each) {
            return std::ranges::count(each.types, type) > 0;
        });
        for (int element = 0; kind != samplerKinds.end() && element < elements; ++element) {
            Sampler sampler{text.data(), type, kind->binding};
            if (element > 0) {
                sampler.name.erase(sampler.name.rfind('[') + 1)
                    .append(std::to_string(element) + "]");
            }
            glGetUniformiv(program, glGetUniformLocation(program, sampler.name.c_str()),
                           &sampler.unit);
            samplers.push_back(sampler);
        }
    }
    return samplers;
}

std::set<GLint> attachedTextures() {
    std::set<GLint> textures;
    if (glInteger(GL_DRAW_FRAMEBUFFER_BINDING) == 0) {
        return textures;
    }
    std::vector<GLenum> points{GL_DEPTH_ATTACHMENT, GL_STENCIL_ATTACHMENT};
    for (GLint i = 0; i < glInteger(GL_MAX_COLOR_ATTACHMENTS); ++i) {
        points.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(i));
    }
    for (const GLenum point : points) {
        const auto ask = [point](GLenum what) {
            GLint value = 0;
            glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, point, what, &value);
            return value;
        };
        if (ask(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_TEXTURE) {
            textures.insert(ask(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME));
        }
    }
    return textures;
}

void checkSamplers(GLuint program, const std::set<GLint>& attached, Faults& faults) {
    const std::vector<Sampler> samplers = samplersOf(program);
    // Stricter than any driver, whose limit is for each stage.
    if (std::ssize(samplers) > glInteger(GL_MAX_TEXTURE_IMAGE_UNITS)) {
        faults.insert("a program has " + std::to_string(samplers.size()) + " samplers");
    }
    const GLint activeUnit = glInteger(GL_ACTIVE_TEXTURE);
    std::map<GLint, GLenum> typeOnUnit;
    for (const Sampler& sampler : samplers) {
        if (sampler.unit >= glInteger(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS)) {
            faults.insert(sampler.name + " is past the last unit");
        }
        if (typeOnUnit.emplace(sampler.unit, sampler.type).first->second != sampler.type) {
            faults.insert(sampler.name + " shares its unit with another type");
        }
        glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(sampler.unit));
        const GLint texture = glInteger(sampler.binding);
        if (attached.contains(texture)) {
            faults.insert(sampler.name + " samples a texture that is attached");
        }
        if (sampler.binding == GL_TEXTURE_BINDING_BUFFER && texture != 0) {
            GLint texels = 0;
            glGetTexLevelParameteriv(GL_TEXTURE_BUFFER, 0, GL_TEXTURE_WIDTH, &texels);
            if (texels > glInteger(GL_MAX_TEXTURE_BUFFER_SIZE)) {
                faults.insert(sampler.name + " has too many texels");
            }
        }
    }
    glActiveTexture(static_cast<GLenum>(activeUnit));
}

GLint ofAttributeZero(GLenum what) {
    GLint value = 0;
    glGetVertexAttribiv(0, what, &value);
    return value;
}

/// Whether the last vertex starts beyond the buffer.
bool overrunsAttributeZero(GLint vertices) {
    const GLint buffer = ofAttributeZero(GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING);
    GLint64 stride = ofAttributeZero(GL_VERTEX_ATTRIB_ARRAY_STRIDE);
    if (stride == 0 && ofAttributeZero(GL_VERTEX_ATTRIB_ARRAY_TYPE) == GL_FLOAT) {
        stride = 4 * ofAttributeZero(GL_VERTEX_ATTRIB_ARRAY_SIZE);
    }
    return buffer != 0 && ofAttributeZero(GL_VERTEX_ATTRIB_ARRAY_DIVISOR) == 0 &&
           (vertices - 1) * stride >= sizeOf(buffer);
}

} // namespace

Faults programFaults(bool isCompute) {
    Faults faults;
    if (const auto program = static_cast<GLuint>(glInteger(GL_CURRENT_PROGRAM)); program != 0) {
        checkBlocks(program, faults);
        checkSamplers(program, isCompute ? std::set<GLint>() : attachedTextures(), faults);
    }
    return faults;
}

Faults vertexFaults(GLint first, GLsizei count) {
    Faults faults;
    if (ofAttributeZero(GL_VERTEX_ATTRIB_ARRAY_ENABLED) == GL_TRUE) {
        if (count > 0 && overrunsAttributeZero(first + count)) {
            faults.insert("a draw runs past the buffer of attribute 0");
        }
    } else if (isCompatibility() && glIsEnabled(GL_VERTEX_ARRAY) == GL_FALSE) {
        faults.insert("a draw has attribute 0 off");
    }
    const GLint restart = glInteger(GL_PRIMITIVE_RESTART_INDEX);
    if (glIsEnabled(GL_PRIMITIVE_RESTART) == GL_TRUE && restart >= first &&
        restart < first + count) {
        faults.insert("a draw covers the primitive restart index");
    }
    return faults;
}

} // namespace chiaro::test
