#pragma once

// All of OpenGL that the library uses, so that it needs no GL header and no generated loader. Add
// an entry to use more. tests/integration/gl_table.cpp holds each against Khronos's headers.

// clang-format off

/// F(name, signature): OpenGL 3.3 core.
#define CHIARO_GL33(F) \
    F(ActiveTexture, void(GLenum)) F(AttachShader, void(GLuint, GLuint)) \
    F(BindBuffer, void(GLenum, GLuint)) F(BindBufferBase, void(GLenum, GLuint, GLuint)) \
    F(BindBufferRange, void(GLenum, GLuint, GLuint, GLintptr, GLsizeiptr)) \
    F(BindFramebuffer, void(GLenum, GLuint)) F(BindSampler, void(GLuint, GLuint)) \
    F(BindTexture, void(GLenum, GLuint)) F(BindVertexArray, void(GLuint)) \
    F(BlendEquation, void(GLenum)) F(BlendEquationSeparate, void(GLenum, GLenum)) \
    F(BlendFunc, void(GLenum, GLenum)) F(BlendFuncSeparate, void(GLenum, GLenum, GLenum, GLenum)) \
    F(BlitFramebuffer, \
      void(GLint, GLint, GLint, GLint, GLint, GLint, GLint, GLint, GLbitfield, GLenum)) \
    F(BufferData, void(GLenum, GLsizeiptr, const void*, GLenum)) \
    F(BufferSubData, void(GLenum, GLintptr, GLsizeiptr, const void*)) \
    F(CheckFramebufferStatus, GLenum(GLenum)) F(ClampColor, void(GLenum, GLenum)) \
    F(ClearBufferfv, void(GLenum, GLint, const GLfloat*)) \
    F(ClearBufferuiv, void(GLenum, GLint, const GLuint*)) \
    F(ColorMask, void(GLboolean, GLboolean, GLboolean, GLboolean)) \
    F(ColorMaski, void(GLuint, GLboolean, GLboolean, GLboolean, GLboolean)) \
    F(CompileShader, void(GLuint)) F(CreateProgram, GLuint()) F(CreateShader, GLuint(GLenum)) \
    F(CopyBufferSubData, void(GLenum, GLenum, GLintptr, GLintptr, GLsizeiptr)) \
    F(CullFace, void(GLenum)) F(DeleteBuffers, GlDelete) F(DeleteFramebuffers, GlDelete) \
    F(DeleteProgram, void(GLuint)) F(DeleteSamplers, GlDelete) F(DeleteShader, void(GLuint)) \
    F(DeleteSync, void(GLsync)) F(DeleteTextures, GlDelete) F(DeleteVertexArrays, GlDelete) \
    F(DepthFunc, void(GLenum)) F(DepthMask, void(GLboolean)) \
    F(DepthRange, void(GLdouble, GLdouble)) F(Disable, void(GLenum)) \
    F(Disablei, void(GLenum, GLuint)) F(DrawArrays, void(GLenum, GLint, GLsizei)) \
    F(DrawBuffer, void(GLenum)) F(DrawBuffers, void(GLsizei, const GLenum*)) \
    F(Enable, void(GLenum)) F(Enablei, void(GLenum, GLuint)) \
    F(EnableVertexAttribArray, void(GLuint)) F(FenceSync, GLsync(GLenum, GLbitfield)) \
    F(FramebufferTexture, void(GLenum, GLenum, GLuint, GLint)) \
    F(FramebufferTexture2D, void(GLenum, GLenum, GLenum, GLuint, GLint)) \
    F(FrontFace, void(GLenum)) F(GenBuffers, GlGenerate) F(GenerateMipmap, void(GLenum)) \
    F(GenFramebuffers, GlGenerate) F(GenSamplers, GlGenerate) F(GenTextures, GlGenerate) \
    F(GenVertexArrays, GlGenerate) \
    F(GetActiveUniform, void(GLuint, GLuint, GLsizei, GLsizei*, GLint*, GLenum*, char*)) \
    F(GetActiveUniformBlockiv, void(GLuint, GLuint, GLenum, GLint*)) \
    F(GetActiveUniformBlockName, void(GLuint, GLuint, GLsizei, GLsizei*, char*)) \
    F(GetActiveUniformName, void(GLuint, GLuint, GLsizei, GLsizei*, char*)) \
    F(GetActiveUniformsiv, void(GLuint, GLsizei, const GLuint*, GLenum, GLint*)) \
    F(GetBooleani_v, void(GLenum, GLuint, GLboolean*)) F(GetBooleanv, void(GLenum, GLboolean*)) \
    F(GetBufferSubData, void(GLenum, GLintptr, GLsizeiptr, void*)) \
    F(GetDoublev, void(GLenum, GLdouble*)) F(GetFloatv, void(GLenum, GLfloat*)) \
    F(GetInteger64i_v, void(GLenum, GLuint, GLint64*)) F(GetInteger64v, void(GLenum, GLint64*)) \
    F(GetIntegeri_v, void(GLenum, GLuint, GLint*)) F(GetIntegerv, void(GLenum, GLint*)) \
    F(GetMultisamplefv, void(GLenum, GLuint, GLfloat*)) \
    F(GetProgramInfoLog, void(GLuint, GLsizei, GLsizei*, char*)) \
    F(GetProgramiv, void(GLuint, GLenum, GLint*)) F(GetShaderiv, void(GLuint, GLenum, GLint*)) \
    F(GetShaderInfoLog, void(GLuint, GLsizei, GLsizei*, char*)) \
    F(GetString, const GLubyte*(GLenum)) F(GetStringi, const GLubyte*(GLenum, GLuint)) \
    F(GetSynciv, void(GLsync, GLenum, GLsizei, GLsizei*, GLint*)) \
    F(GetTexImage, void(GLenum, GLint, GLenum, GLenum, void*)) \
    F(GetTexLevelParameteriv, void(GLenum, GLint, GLenum, GLint*)) \
    F(GetUniformBlockIndex, GLuint(GLuint, const char*)) \
    F(GetUniformiv, void(GLuint, GLint, GLint*)) F(GetUniformLocation, GLint(GLuint, const char*)) \
    F(IsEnabled, GLboolean(GLenum)) F(IsEnabledi, GLboolean(GLenum, GLuint)) \
    F(IsProgram, GLboolean(GLuint)) F(IsTexture, GLboolean(GLuint)) F(LinkProgram, void(GLuint)) \
    F(PixelStorei, void(GLenum, GLint)) F(PolygonMode, void(GLenum, GLenum)) \
    F(PolygonOffset, void(GLfloat, GLfloat)) F(ReadBuffer, void(GLenum)) \
    F(SampleMaski, void(GLuint, GLbitfield)) F(SamplerParameteri, void(GLuint, GLenum, GLint)) \
    F(Scissor, void(GLint, GLint, GLsizei, GLsizei)) \
    F(ShaderSource, void(GLuint, GLsizei, const char* const*, const GLint*)) \
    F(TexBuffer, void(GLenum, GLenum, GLuint)) F(TexParameteri, void(GLenum, GLenum, GLint)) \
    F(TexImage2D, \
      void(GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum, const void*)) \
    F(TexImage3D, \
      void(GLenum, GLint, GLint, GLsizei, GLsizei, GLsizei, GLint, GLenum, GLenum, const void*)) \
    F(Uniform1f, void(GLint, GLfloat)) F(Uniform1i, void(GLint, GLint)) \
    F(Uniform2f, void(GLint, GLfloat, GLfloat)) F(Uniform2iv, void(GLint, GLsizei, const GLint*)) \
    F(Uniform3fv, void(GLint, GLsizei, const GLfloat*)) \
    F(Uniform3iv, void(GLint, GLsizei, const GLint*)) \
    F(UniformBlockBinding, void(GLuint, GLuint, GLuint)) \
    F(UniformMatrix4fv, void(GLint, GLsizei, GLboolean, const GLfloat*)) \
    F(VertexAttribPointer, void(GLuint, GLint, GLenum, GLboolean, GLsizei, const void*)) \
    F(BeginTransformFeedback, void(GLenum)) F(EndTransformFeedback, void()) F(GetError, GLenum()) \
    F(TransformFeedbackVaryings, void(GLuint, GLsizei, const char* const*, GLenum)) \
    F(UseProgram, void(GLuint)) F(Viewport, void(GLint, GLint, GLsizei, GLsizei))

/// E(extension, the version that took it into the core, or 0), then its functions.
#define CHIARO_GL_EXTENSIONS(E, F) \
    E(ARB_clip_control, 45) F(ClipControl, void(GLenum, GLenum)) \
    E(ARB_compatibility, 0) F(PixelTransferf, void(GLenum, GLfloat)) \
    E(ARB_draw_buffers_blend, 40) F(BlendEquationSeparatei, void(GLuint, GLenum, GLenum)) \
      F(BlendFuncSeparatei, void(GLuint, GLenum, GLenum, GLenum, GLenum)) \
    E(ARB_polygon_offset_clamp, 46) F(PolygonOffsetClamp, void(GLfloat, GLfloat, GLfloat)) \
    E(ARB_separate_shader_objects, 41) F(BindProgramPipeline, void(GLuint)) \
      F(GetProgramPipelineiv, void(GLuint, GLenum, GLint*)) \
    E(ARB_shader_subroutine, 40) F(GetProgramStageiv, void(GLuint, GLenum, GLenum, GLint*)) \
      F(GetUniformSubroutineuiv, void(GLenum, GLint, GLuint*)) \
      F(UniformSubroutinesuiv, void(GLenum, GLsizei, const GLuint*)) \
    E(ARB_viewport_array, 41) F(DepthRangeIndexed, void(GLuint, GLdouble, GLdouble)) \
      F(GetDoublei_v, void(GLenum, GLuint, GLdouble*)) \
      F(GetFloati_v, void(GLenum, GLuint, GLfloat*)) \
      F(ScissorIndexedv, void(GLuint, const GLint*)) \
      F(ViewportIndexedfv, void(GLuint, const GLfloat*)) \
    E(ARB_compute_shader, 43) E(ARB_sample_shading, 40) E(ARB_tessellation_shader, 40) \
    E(EXT_depth_bounds_test, 0) E(MESA_pack_invert, 0) E(INTEL_conservative_rasterization, 0) \
    E(NV_conservative_raster, 0)

#define CHIARO_GL43(F) \
    F(ClearBufferSubData, void(GLenum, GLenum, GLintptr, GLsizeiptr, GLenum, GLenum, const void*)) \
    F(DispatchCompute, void(GLuint, GLuint, GLuint)) F(MemoryBarrier, void(GLbitfield)) \
    F(GetProgramInterfaceiv, void(GLuint, GLenum, GLenum, GLint*)) \
    F(GetProgramResourceiv, \
      void(GLuint, GLenum, GLuint, GLsizei, const GLenum*, GLsizei, GLsizei*, GLint*)) \
    F(GetProgramResourceName, void(GLuint, GLenum, GLuint, GLsizei, GLsizei*, char*))

#define CHIARO_GL_CONSTANTS(C) \
    C(GL_ACTIVE_RESOURCES, 0x92F5) C(GL_ACTIVE_SUBROUTINE_UNIFORMS, 0x8DE6) \
    C(GL_ACTIVE_SUBROUTINE_UNIFORM_LOCATIONS, 0x8E47) C(GL_ACTIVE_TEXTURE, 0x84E0) \
    C(GL_ACTIVE_UNIFORMS, 0x8B86) C(GL_ACTIVE_UNIFORM_BLOCKS, 0x8A36) C(GL_ALPHA_BIAS, 0x0D1D) \
    C(GL_ALPHA_SCALE, 0x0D1C) C(GL_ALPHA_TEST, 0x0BC0) C(GL_ARRAY_BUFFER, 0x8892) \
    C(GL_ARRAY_BUFFER_BINDING, 0x8894) C(GL_ARRAY_SIZE, 0x92FB) C(GL_ARRAY_STRIDE, 0x92FE) \
    C(GL_BACK, 0x0405) C(GL_BLEND, 0x0BE2) C(GL_BLEND_DST_ALPHA, 0x80CA) \
    C(GL_BLEND_DST_RGB, 0x80C8) C(GL_BLEND_EQUATION_ALPHA, 0x883D) \
    C(GL_BLEND_EQUATION_RGB, 0x8009) C(GL_BLEND_SRC_ALPHA, 0x80CB) C(GL_BLEND_SRC_RGB, 0x80C9) \
    C(GL_BLOCK_INDEX, 0x92FD) C(GL_BLUE_BIAS, 0x0D1B) C(GL_BLUE_SCALE, 0x0D1A) C(GL_BOOL, 0x8B56) \
    C(GL_BOOL_VEC2, 0x8B57) C(GL_BOOL_VEC3, 0x8B58) C(GL_BOOL_VEC4, 0x8B59) \
    C(GL_BUFFER_DATA_SIZE, 0x9303) C(GL_BUFFER_UPDATE_BARRIER_BIT, 0x200) \
    C(GL_BUFFER_VARIABLE, 0x92E5) C(GL_CCW, 0x0901) C(GL_CLAMP_FRAGMENT_COLOR, 0x891B) \
    C(GL_CLAMP_READ_COLOR, 0x891C) C(GL_CLAMP_TO_EDGE, 0x812F) C(GL_CLAMP_VERTEX_COLOR, 0x891A) \
    C(GL_CLIP_DEPTH_MODE, 0x935D) C(GL_CLIP_DISTANCE0, 0x3000) C(GL_CLIP_DISTANCE1, 0x3001) \
    C(GL_CLIP_DISTANCE2, 0x3002) C(GL_CLIP_DISTANCE3, 0x3003) C(GL_CLIP_DISTANCE4, 0x3004) \
    C(GL_CLIP_DISTANCE5, 0x3005) C(GL_CLIP_DISTANCE6, 0x3006) C(GL_CLIP_DISTANCE7, 0x3007) \
    C(GL_CLIP_ORIGIN, 0x935C) C(GL_COLOR, 0x1800) C(GL_COLOR_ATTACHMENT0, 0x8CE0) \
    C(GL_COLOR_LOGIC_OP, 0x0BF2) C(GL_COLOR_WRITEMASK, 0x0C23) \
    C(GL_COMPARE_REF_TO_TEXTURE, 0x884E) C(GL_COMPILE_STATUS, 0x8B81) C(GL_COMPUTE_SHADER, 0x91B9) \
    C(GL_CONSERVATIVE_RASTERIZATION_INTEL, 0x83FE) C(GL_CONSERVATIVE_RASTERIZATION_NV, 0x9346) \
    C(GL_CONTEXT_CORE_PROFILE_BIT, 0x1) C(GL_CONTEXT_FLAGS, 0x821E) \
    C(GL_CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT, 0x1) C(GL_CONTEXT_PROFILE_MASK, 0x9126) \
    C(GL_COPY_READ_BUFFER, 0x8F36) C(GL_COPY_WRITE_BUFFER, 0x8F37) C(GL_CULL_FACE, 0x0B44) \
    C(GL_CULL_FACE_MODE, 0x0B45) C(GL_CURRENT_PROGRAM, 0x8B8D) C(GL_DEPTH, 0x1801) \
    C(GL_DEPTH_ATTACHMENT, 0x8D00) C(GL_DEPTH_BIAS, 0x0D1F) C(GL_DEPTH_BOUNDS_TEST_EXT, 0x8890) \
    C(GL_DEPTH_BUFFER_BIT, 0x100) C(GL_DEPTH_CLAMP, 0x864F) C(GL_DEPTH_COMPONENT, 0x1902) \
    C(GL_DEPTH_COMPONENT32F, 0x8CAC) C(GL_DEPTH_FUNC, 0x0B74) C(GL_DEPTH_RANGE, 0x0B70) \
    C(GL_DEPTH_SCALE, 0x0D1E) C(GL_DEPTH_TEST, 0x0B71) C(GL_DEPTH_WRITEMASK, 0x0B72) \
    C(GL_DITHER, 0x0BD0) C(GL_DRAW_BUFFER1, 0x8826) C(GL_DRAW_FRAMEBUFFER, 0x8CA9) \
    C(GL_DRAW_FRAMEBUFFER_BINDING, 0x8CA6) C(GL_DYNAMIC_DRAW, 0x88E8) C(GL_EXTENSIONS, 0x1F03) \
    C(GL_FALSE, 0) C(GL_FILL, 0x1B02) C(GL_FIXED_ONLY, 0x891D) C(GL_FLOAT, 0x1406) \
    C(GL_FLOAT_MAT2, 0x8B5A) C(GL_FLOAT_MAT2x3, 0x8B65) C(GL_FLOAT_MAT2x4, 0x8B66) \
    C(GL_FLOAT_MAT3, 0x8B5B) C(GL_FLOAT_MAT3x2, 0x8B67) C(GL_FLOAT_MAT3x4, 0x8B68) \
    C(GL_FLOAT_MAT4, 0x8B5C) C(GL_FLOAT_MAT4x2, 0x8B69) C(GL_FLOAT_MAT4x3, 0x8B6A) \
    C(GL_FLOAT_VEC2, 0x8B50) C(GL_FLOAT_VEC3, 0x8B51) C(GL_FLOAT_VEC4, 0x8B52) \
    C(GL_FRAGMENT_SHADER, 0x8B30) C(GL_FRAMEBUFFER, 0x8D40) C(GL_FRAMEBUFFER_COMPLETE, 0x8CD5) \
    C(GL_FRAMEBUFFER_SRGB, 0x8DB9) C(GL_FRONT, 0x0404) C(GL_FRONT_AND_BACK, 0x0408) \
    C(GL_FRONT_FACE, 0x0B46) C(GL_FUNC_ADD, 0x8006) C(GL_GEOMETRY_SHADER, 0x8DD9) \
    C(GL_GREEN_BIAS, 0x0D19) C(GL_GREEN_SCALE, 0x0D18) C(GL_INT, 0x1404) \
    C(GL_INTERLEAVED_ATTRIBS, 0x8C8C) C(GL_INT_SAMPLER_1D, 0x8DC9) C(GL_INT_VEC2, 0x8B53) \
    C(GL_INT_VEC3, 0x8B54) C(GL_INT_VEC4, 0x8B55) C(GL_INVALID_ENUM, 0x0500) \
    C(GL_INVALID_INDEX, 0xFFFFFFFFU) C(GL_INVALID_VALUE, 0x0501) C(GL_IS_ROW_MAJOR, 0x9300) \
    C(GL_LEQUAL, 0x0203) C(GL_LESS, 0x0201) C(GL_LINEAR, 0x2601) C(GL_LINK_STATUS, 0x8B82) \
    C(GL_LOWER_LEFT, 0x8CA1) C(GL_MAJOR_VERSION, 0x821B) C(GL_MAP_COLOR, 0x0D10) \
    C(GL_MATRIX_STRIDE, 0x92FF) C(GL_MAX_3D_TEXTURE_SIZE, 0x8073) \
    C(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS, 0x8B4D) C(GL_MAX_CUBE_MAP_TEXTURE_SIZE, 0x851C) \
    C(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, 0x90DE) C(GL_MAX_TEXTURE_BUFFER_SIZE, 0x8C2B) \
    C(GL_MAX_TEXTURE_SIZE, 0x0D33) C(GL_MAX_UNIFORM_BUFFER_BINDINGS, 0x8A2F) \
    C(GL_MINOR_VERSION, 0x821C) C(GL_MULTISAMPLE, 0x809D) C(GL_NEAREST, 0x2600) \
    C(GL_NEAREST_MIPMAP_NEAREST, 0x2700) C(GL_NEGATIVE_ONE_TO_ONE, 0x935E) C(GL_NONE, 0) \
    C(GL_NO_ERROR, 0) C(GL_NUM_EXTENSIONS, 0x821D) C(GL_OFFSET, 0x92FC) C(GL_ONE, 1) \
    C(GL_OUT_OF_MEMORY, 0x0505) C(GL_PACK_ALIGNMENT, 0x0D05) C(GL_PACK_IMAGE_HEIGHT, 0x806C) \
    C(GL_PACK_INVERT_MESA, 0x8758) C(GL_PACK_ROW_LENGTH, 0x0D02) C(GL_PACK_SKIP_IMAGES, 0x806B) \
    C(GL_PACK_SKIP_PIXELS, 0x0D04) C(GL_PACK_SKIP_ROWS, 0x0D03) C(GL_PACK_SWAP_BYTES, 0x0D00) \
    C(GL_PIXEL_PACK_BUFFER, 0x88EB) C(GL_PIXEL_PACK_BUFFER_BINDING, 0x88ED) \
    C(GL_PIXEL_UNPACK_BUFFER, 0x88EC) C(GL_PIXEL_UNPACK_BUFFER_BINDING, 0x88EF) C(GL_POINTS, 0x0) \
    C(GL_POLYGON_MODE, 0x0B40) C(GL_POLYGON_OFFSET_CLAMP, 0x8E1B) \
    C(GL_POLYGON_OFFSET_FACTOR, 0x8038) C(GL_POLYGON_OFFSET_FILL, 0x8037) \
    C(GL_POLYGON_OFFSET_UNITS, 0x2A00) C(GL_POLYGON_SMOOTH, 0x0B41) C(GL_POLYGON_STIPPLE, 0x0B42) \
    C(GL_PRIMITIVE_RESTART, 0x8F9D) C(GL_PROGRAM_PIPELINE_BINDING, 0x825A) C(GL_R32I, 0x8235) \
    C(GL_RASTERIZER_DISCARD, 0x8C89) C(GL_READ_FRAMEBUFFER, 0x8CA8) \
    C(GL_READ_FRAMEBUFFER_BINDING, 0x8CAA) C(GL_RED_BIAS, 0x0D15) C(GL_RED_INTEGER, 0x8D94) \
    C(GL_RED_SCALE, 0x0D14) C(GL_REPEAT, 0x2901) C(GL_RG32F, 0x8230) C(GL_RGB, 0x1907) \
    C(GL_RGBA, 0x1908) C(GL_RGBA16, 0x805B) C(GL_RGBA16F, 0x881A) C(GL_RGBA32F, 0x8814) \
    C(GL_RGBA32I, 0x8D82) C(GL_RGBA32UI, 0x8D70) C(GL_RGBA_INTEGER, 0x8D99) \
    C(GL_SAMPLER_1D, 0x8B5D) C(GL_SAMPLER_1D_ARRAY, 0x8DC0) C(GL_SAMPLER_2D_MULTISAMPLE, 0x9108) \
    C(GL_SAMPLER_2D_RECT_SHADOW, 0x8B64) C(GL_SAMPLER_BINDING, 0x8919) \
    C(GL_SAMPLER_CUBE_SHADOW, 0x8DC5) C(GL_SAMPLES, 0x80A9) C(GL_SAMPLE_ALPHA_TO_COVERAGE, 0x809E) \
    C(GL_SAMPLE_ALPHA_TO_ONE, 0x809F) C(GL_SAMPLE_COVERAGE, 0x80A0) C(GL_SAMPLE_MASK, 0x8E51) \
    C(GL_SAMPLE_MASK_VALUE, 0x8E52) C(GL_SAMPLE_POSITION, 0x8E50) C(GL_SAMPLE_SHADING, 0x8C36) \
    C(GL_SCISSOR_BOX, 0x0C10) C(GL_SCISSOR_TEST, 0x0C11) C(GL_SHADER_STORAGE_BARRIER_BIT, 0x2000) \
    C(GL_SHADER_STORAGE_BLOCK, 0x92E6) C(GL_SHADER_STORAGE_BUFFER, 0x90D2) \
    C(GL_SHADER_STORAGE_BUFFER_BINDING, 0x90D3) C(GL_SHADER_STORAGE_BUFFER_SIZE, 0x90D5) \
    C(GL_SHADER_STORAGE_BUFFER_START, 0x90D4) C(GL_SIGNALED, 0x9119) C(GL_STATIC_DRAW, 0x88E4) \
    C(GL_STENCIL_TEST, 0x0B90) C(GL_STREAM_READ, 0x88E1) C(GL_SYNC_GPU_COMMANDS_COMPLETE, 0x9117) \
    C(GL_SYNC_STATUS, 0x9114) C(GL_TESS_CONTROL_SHADER, 0x8E88) \
    C(GL_TESS_EVALUATION_SHADER, 0x8E87) C(GL_TEXTURE0, 0x84C0) C(GL_TEXTURE_2D, 0x0DE1) \
    C(GL_TEXTURE_2D_ARRAY, 0x8C1A) C(GL_TEXTURE_2D_MULTISAMPLE, 0x9100) C(GL_TEXTURE_3D, 0x806F) \
    C(GL_TEXTURE_BINDING_2D, 0x8069) C(GL_TEXTURE_BINDING_2D_ARRAY, 0x8C1D) \
    C(GL_TEXTURE_BINDING_2D_MULTISAMPLE, 0x9104) C(GL_TEXTURE_BINDING_3D, 0x806A) \
    C(GL_TEXTURE_BINDING_BUFFER, 0x8C2C) C(GL_TEXTURE_BINDING_CUBE_MAP, 0x8514) \
    C(GL_TEXTURE_BUFFER, 0x8C2A) C(GL_TEXTURE_COMPARE_FUNC, 0x884D) \
    C(GL_TEXTURE_COMPARE_MODE, 0x884C) C(GL_TEXTURE_CUBE_MAP, 0x8513) \
    C(GL_TEXTURE_CUBE_MAP_POSITIVE_X, 0x8515) C(GL_TEXTURE_CUBE_MAP_SEAMLESS, 0x884F) \
    C(GL_TEXTURE_DEPTH_SIZE, 0x884A) C(GL_TEXTURE_FETCH_BARRIER_BIT, 0x8) \
    C(GL_TEXTURE_HEIGHT, 0x1001) C(GL_TEXTURE_INTERNAL_FORMAT, 0x1003) \
    C(GL_TEXTURE_MAG_FILTER, 0x2800) C(GL_TEXTURE_MAX_LEVEL, 0x813D) \
    C(GL_TEXTURE_MIN_FILTER, 0x2801) C(GL_TEXTURE_SAMPLES, 0x9106) C(GL_TEXTURE_WIDTH, 0x1000) \
    C(GL_TEXTURE_WRAP_R, 0x8072) C(GL_TEXTURE_WRAP_S, 0x2802) C(GL_TEXTURE_WRAP_T, 0x2803) \
    C(GL_TOP_LEVEL_ARRAY_SIZE, 0x930C) C(GL_TOP_LEVEL_ARRAY_STRIDE, 0x930D) \
    C(GL_TRANSFORM_FEEDBACK_BUFFER, 0x8C8E) C(GL_TRANSFORM_FEEDBACK_BUFFER_BINDING, 0x8C8F) \
    C(GL_TRANSFORM_FEEDBACK_BUFFER_SIZE, 0x8C85) C(GL_TRANSFORM_FEEDBACK_BUFFER_START, 0x8C84) \
    C(GL_TRIANGLES, 0x0004) C(GL_TRUE, 1) C(GL_TYPE, 0x92FA) C(GL_UNIFORM_ARRAY_STRIDE, 0x8A3C) \
    C(GL_UNIFORM_BLOCK_ACTIVE_UNIFORMS, 0x8A42) C(GL_UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES, 0x8A43) \
    C(GL_UNIFORM_BLOCK_BINDING, 0x8A3F) C(GL_UNIFORM_BLOCK_DATA_SIZE, 0x8A40) \
    C(GL_UNIFORM_BUFFER, 0x8A11) C(GL_UNIFORM_BUFFER_BINDING, 0x8A28) \
    C(GL_UNIFORM_BUFFER_SIZE, 0x8A2A) C(GL_UNIFORM_BUFFER_START, 0x8A29) \
    C(GL_UNIFORM_IS_ROW_MAJOR, 0x8A3E) C(GL_UNIFORM_MATRIX_STRIDE, 0x8A3D) \
    C(GL_UNIFORM_OFFSET, 0x8A3B) C(GL_UNIFORM_SIZE, 0x8A38) C(GL_UNIFORM_TYPE, 0x8A37) \
    C(GL_UNPACK_ALIGNMENT, 0x0CF5) C(GL_UNPACK_IMAGE_HEIGHT, 0x806E) \
    C(GL_UNPACK_ROW_LENGTH, 0x0CF2) C(GL_UNPACK_SKIP_IMAGES, 0x806D) \
    C(GL_UNPACK_SKIP_PIXELS, 0x0CF4) C(GL_UNPACK_SKIP_ROWS, 0x0CF3) \
    C(GL_UNPACK_SWAP_BYTES, 0x0CF0) C(GL_UNSIGNALED, 0x9118) C(GL_UNSIGNED_INT, 0x1405) \
    C(GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY, 0x910D) \
    C(GL_UNSIGNED_INT_SAMPLER_BUFFER, 0x8DD8) C(GL_UNSIGNED_INT_VEC2, 0x8DC6) \
    C(GL_UNSIGNED_INT_VEC3, 0x8DC7) C(GL_UNSIGNED_INT_VEC4, 0x8DC8) C(GL_UPPER_LEFT, 0x8CA2) \
    C(GL_VERSION, 0x1F02) C(GL_VERTEX_ARRAY_BINDING, 0x85B5) C(GL_VERTEX_SHADER, 0x8B31) \
    C(GL_VIEWPORT, 0x0BA2)

// clang-format on
