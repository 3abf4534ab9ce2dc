cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(CHIARO_REPOSITORY)
  # These reach the compiled part too.
  add_compile_options(-fno-exceptions -fno-rtti)
  add_compile_definitions(GLM_FORCE_DEFAULT_ALIGNED_GENTYPES GLM_FORCE_INTRINSICS)
  include(FetchContent)
  FetchContent_Declare(chiaro GIT_REPOSITORY ${CHIARO_REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(chiaro)
else()
  find_package(chiaro 0.1 REQUIRED COMPONENTS gl)
endif()

if(NOT EXISTS "${chiaro_GLSL_DIR}/chiaro/lighting.glsl")
  message(FATAL_ERROR "chiaro_GLSL_DIR does not hold the snippets")
endif()

find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE chiaro::gl OpenGL::OpenGL OpenGL::EGL)
# The library is built without this, which changes the calling convention of inline functions.
target_compile_definitions(consumer PRIVATE GLM_FORCE_CTOR_INIT)
