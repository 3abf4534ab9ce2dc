#include "frame/resources.hpp"

#include "device/draw_state.hpp"

#include <optional>

namespace chiaro::gl::internal {
namespace {

template <class Visit>
void forEachTexture(const Options& options, const Bindings& bindings, const Visit& visit) {
    for (std::size_t row = 0; row < bindings.size(); ++row) {
        int unit = options.firstTextureUnit + firstUnitOf(row);
        for (const PartBindings::Texture& texture : bindings[row].textures) {
            if (texture.target != GL_NONE) {
                visit(unit++, texture);
            }
        }
    }
}

void bindBlocks(const Gl& gl, const Options& options, const Bindings& bindings) {
    const auto plain = keepBuffer(gl, uniformTarget.target, uniformTarget.binding);
    auto binding = static_cast<GLuint>(options.firstUniformBinding);
    for (const PartBindings& part : bindings) {
        if (part.block != 0) {
            gl.BindBufferBase(GL_UNIFORM_BUFFER, binding, part.block);
        }
        ++binding;
    }
}

template <std::size_t... rows>
auto keepBlocks(const Gl& gl, const Options& options, std::index_sequence<rows...> /*all*/) {
    return std::array{keepBufferAt(
        gl, uniformTarget, static_cast<GLuint>(options.firstUniformBinding) + GLuint{rows})...};
}

} // namespace

void bind(const Gl& gl, const Options& options, const Bindings& bindings) {
    const auto active = keepActiveTexture(gl);
    forEachTexture(options, bindings, [&gl](int unit, const PartBindings::Texture& texture) {
        gl.ActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
        gl.BindTexture(texture.target, texture.name);
        if (texture.target != GL_TEXTURE_BUFFER) {
            gl.BindSampler(static_cast<GLuint>(unit), texture.sampler);
        }
    });
    bindBlocks(gl, options, bindings);
}

void whileBound(const Gl& gl, const Options& options, const Bindings& bindings,
                const std::function<void()>& work) {
    std::array<std::optional<BoundTexture>, reservedUnits> textures;
    auto next = textures.begin();
    forEachTexture(options, bindings, [&](int unit, const PartBindings::Texture& texture) {
        (next++)->emplace(gl, unit, texture.target, texture.name, texture.sampler);
    });
    const auto plain = keepBuffer(gl, uniformTarget.target, uniformTarget.binding);
    const auto blocks = keepBlocks(gl, options, std::make_index_sequence<resourceTable.size()>());
    bindBlocks(gl, options, bindings);
    work();
}

} // namespace chiaro::gl::internal
