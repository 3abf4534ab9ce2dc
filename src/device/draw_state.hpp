#pragma once

// Guards for the library's own drawing and texture transfers. Each saves the host's state, sets
// OpenGL's initial state in its place, and puts the host's back when it goes out of scope.

#include "device/state_guard.hpp"

#include <array>
#include <bitset>

namespace chiaro::gl::internal {

/// The viewport, scissor box, scissor test and depth range. The plain calls that set them overwrite
/// every one of a host's array of viewports, so all of those are kept.
class [[nodiscard]] ViewportGuard {
public:
    explicit ViewportGuard(const Gl& gl);
    ViewportGuard(const ViewportGuard&) = delete;
    ViewportGuard& operator=(const ViewportGuard&) = delete;
    ~ViewportGuard();

private:
    /// The number that every driver with the array has.
    static constexpr GLuint count = 16;

    struct Viewport {
        std::array<GLfloat, 4> box{};
        std::array<GLint, 4> scissor{};
        std::array<GLdouble, 2> depthRange{};
        bool isScissored = false;
    };

    const Gl& gl_;
    std::array<Viewport, count> viewports_{};
};

/// Everything that decides where and how triangles land. Neutral means: no test, blend, mask,
/// culling, offset, clamp or conversion; filled anticlockwise triangles; depth function `LESS`;
/// the classic clip space. The framebuffers, viewport, scissor box, program, vertex array and blend
/// function are only saved, so set those that you use. Primitive restart and the clamping of vertex
/// colours stay as the host has them, since the meshes in its callbacks depend on them.
class [[nodiscard]] DrawState {
public:
    explicit DrawState(const Gl& gl);
    DrawState(const DrawState&) = delete;
    DrawState& operator=(const DrawState&) = delete;
    ~DrawState();

    /// Does it again, as is needed after the engine's callback.
    void neutralise() const;

private:
    /// Shaders can write to 8 draw buffers on every driver there is.
    static constexpr GLuint drawBufferCount = 8;

    /// The state that has a neutral value, which is its default here.
    struct Settings {
        bool restartsPrimitives = false;
        GLenum vertexClamp = GL_TRUE;
        GLenum fragmentClamp = GL_FIXED_ONLY;
        std::bitset<64> switches{};
        std::bitset<drawBufferCount> blends{};
        std::array<std::array<GLboolean, 4>, drawBufferCount> colorMasks = [] {
            std::array<std::array<GLboolean, 4>, drawBufferCount> all{};
            all.fill({GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE});
            return all;
        }();
        GLboolean depthMask = GL_TRUE;
        GLenum depthFunction = GL_LESS;
        GLfloat offsetFactor = 0;
        GLfloat offsetUnits = 0;
        GLfloat offsetClamp = 0;
        GLenum frontFace = GL_CCW;
        GLenum culledFace = GL_BACK;
        std::array<GLint, 2> polygonModes{GL_FILL, GL_FILL};
        GLenum clipOrigin = GL_LOWER_LEFT;
        GLenum clipDepth = GL_NEGATIVE_ONE_TO_ONE;
    };

    /// For each draw buffer, four factors and two equations.
    using BlendFunctions = std::array<std::array<GLenum, 6>, drawBufferCount>;

    [[nodiscard]] Settings readSettings() const;
    [[nodiscard]] BlendFunctions readBlendFunctions() const;
    void restoreBlendFunctions() const;
    void apply(const Settings& settings) const;

    const Gl& gl_;
    Settings settings_;
    ViewportGuard viewports_;
    BlendFunctions blendFunctions_;
    GLuint drawFramebuffer_;
    GLuint readFramebuffer_;
    ProgramGuard program_;
    GLuint vertexArray_;
};

/// The pixel pack, unpack and transfer state. Neutral means tightly packed client memory, whose
/// values are not changed on the way. Hold one around every `TexImage`, even with no data,
/// `GetTexImage` and `ReadPixels`.
class [[nodiscard]] TransferState {
public:
    explicit TransferState(const Gl& gl);
    TransferState(const TransferState&) = delete;
    TransferState& operator=(const TransferState&) = delete;
    ~TransferState();

private:
    const Gl& gl_;
    std::array<GLint, 15> stores_{};
    std::array<GLfloat, 11> transfers_{};
    GLenum readClamp_;
    GLuint packBuffer_;
    GLuint unpackBuffer_;
};

/// Makes a unit the active one, with this texture and sampler object on it. `target` is that of
/// 2D, 2D array, 2D multisample, 3D, cube map or buffer textures.
class [[nodiscard]] BoundTexture {
public:
    BoundTexture(const Gl& gl, int unit, GLenum target, GLuint texture, GLuint sampler = 0);
    BoundTexture(const BoundTexture&) = delete;
    BoundTexture& operator=(const BoundTexture&) = delete;
    ~BoundTexture();

private:
    const Gl& gl_;
    GLuint unit_;
    GLenum target_;
    GLenum activeUnit_;
    GLuint texture_ = 0;
    GLuint sampler_ = 0;
};

} // namespace chiaro::gl::internal
