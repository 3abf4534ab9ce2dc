# Engines that know Chiaro only as an installed package. .ci/hosts builds and runs them.
cmake_minimum_required(VERSION 3.22)
project(hosts LANGUAGES C CXX)
enable_testing()

find_package(chiaro 0.1 REQUIRED COMPONENTS gl)
find_package(OpenGL REQUIRED)
find_package(glfw3 REQUIRED)
find_package(SDL2 REQUIRED)
find_package(GLEW REQUIRED)
find_package(OpenSceneGraph REQUIRED COMPONENTS osgViewer)
find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

# glad as its own manual has it, with all of its usual names.
include(../../../cmake/Glad.cmake)
chiaro_find_glad()
chiaro_add_glad(glad --api gl:core=3.3 --extensions=)
chiaro_add_glad(glad_mx --api gl:core=3.3 --extensions= C_OPTIONS --mx)

# With --mx the functions are members of a struct; these macros let the one engine call them.
file(STRINGS ${PROJECT_BINARY_DIR}/glad_mx/include/glad/gl.h members REGEX "^ +PFNGL")
string(REGEX REPLACE " +PFN[A-Z0-9_]+ ([A-Za-z0-9_]+)[\\;]*" "#define gl\\1 hostGl.\\1\n" macros "${members}")
file(WRITE ${PROJECT_BINARY_DIR}/glad_mx/include/through_context.h "${macros}")

function(add_host name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK;DEFINE")
  add_executable(${name} courtyard.cpp rig.cpp verdict.cpp ${arg_SOURCES})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON)
  target_link_libraries(${name} PRIVATE chiaro::gl ${arg_LINK})
  target_compile_definitions(${name} PRIVATE ${arg_DEFINE})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

# Each loader also has GLM set up in a way of its own, which the library was not built with.
add_host(glfw-glad SOURCES engine.cpp with_glfw.cpp LINK glfw glad DEFINE HOST_GLAD)
add_host(glfw-glad-mx SOURCES engine.cpp with_glfw.cpp LINK glfw glad_mx
         DEFINE HOST_GLAD_MX GLM_FORCE_DEFAULT_ALIGNED_GENTYPES GLM_FORCE_INTRINSICS)
add_host(sdl-glew SOURCES engine.cpp with_sdl.cpp LINK SDL2::SDL2 GLEW::GLEW OpenGL::GL
         DEFINE HOST_GLEW GLM_FORCE_CTOR_INIT GLM_FORCE_DEPTH_ZERO_TO_ONE GLM_FORCE_LEFT_HANDED)
add_host(sdl-epoxy SOURCES engine.cpp with_sdl.cpp LINK SDL2::SDL2 PkgConfig::epoxy
         DEFINE GLM_FORCE_EXPLICIT_CTOR GLM_FORCE_XYZW_ONLY GLM_FORCE_SIZE_T_LENGTH)
add_host(osg SOURCES with_osg.cpp LINK ${OPENSCENEGRAPH_LIBRARIES} OpenGL::GL)
