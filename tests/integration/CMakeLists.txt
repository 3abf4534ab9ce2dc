# Tests that need tools: a shader compiler, other compiler settings, CMake itself.

find_program(CHIARO_GLSLANG glslangValidator)
if(NOT WIN32) # where a bash would run another system's programs
  find_program(CHIARO_BASH bash)
endif()
get_target_property(hasEgl chiaro_support CHIARO_HAS_EGL)

add_executable(chiaro-expand expand.cpp)
target_link_libraries(chiaro-expand PRIVATE chiaro::chiaro)
chiaro_enable_warnings(chiaro-expand)

add_executable(chiaro-material-glsl material_glsl.cpp)
target_link_libraries(chiaro-material-glsl PRIVATE chiaro::chiaro)
chiaro_enable_warnings(chiaro-material-glsl)
if(CHIARO_BASH)
  add_test(NAME Snippets.MaterialFollowsItsList COMMAND bash -o pipefail -c [["$0" | diff "$1" -]]
           $<TARGET_FILE:chiaro-material-glsl> ${chiaro_GLSL_DIR}/chiaro/detail/materials/material.glsl)
endif()

if(CHIARO_GLSLANG AND CHIARO_BASH)
  foreach(dialect IN ITEMS gl330 es300 vulkan450)
    add_test(NAME Snippets.CompileAlone.${dialect}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compile-snippets ${CHIARO_GLSLANG}
                     $<TARGET_FILE:chiaro-expand> ${chiaro_GLSL_DIR} ${dialect})
  endforeach()
else()
  chiaro_do_without("The tests of shader dialects and the manual's GLSL" "glslangValidator and bash")
endif()

# A file that passes by compiling, if the system has the header that it needs.
include(CheckIncludeFileCXX)
function(chiaro_add_compile_check name header)
  check_include_file_cxx(${header} CHIARO_CAN_CHECK_${name})
  if(NOT CHIARO_CAN_CHECK_${name})
    unset(CHIARO_CAN_CHECK_${name} CACHE)
    chiaro_do_without("The check ${name}.cpp" ${header})
    return()
  endif()
  add_library(chiaro_check_${name} OBJECT ${name}.cpp)
  target_include_directories(chiaro_check_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src
                             ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(chiaro_check_${name} PRIVATE chiaro::chiaro)
  chiaro_enable_warnings(chiaro_check_${name})
endfunction()

chiaro_add_compile_check(gl_table GL/glx.h) # a sign of a gl.h that is newer than Windows' own

file(GLOB_RECURSE headers RELATIVE ${PROJECT_SOURCE_DIR}/include CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/include/*.hpp)
list(TRANSFORM headers REPLACE .+ "#include <\\0>\n")
string(JOIN "" headers ${headers})
file(CONFIGURE OUTPUT every_header.hpp CONTENT "${headers}")
chiaro_add_compile_check(after_xlib GL/glx.h)

# Builds and runs host.cpp with the compiler options of some engine.
function(chiaro_add_host name)
  add_executable(chiaro-host-${name} host.cpp)
  target_link_libraries(chiaro-host-${name} PRIVATE chiaro::chiaro)
  chiaro_enable_warnings(chiaro-host-${name})
  target_compile_options(chiaro-host-${name} PRIVATE ${ARGN})
  if(NOT name MATCHES "no-exceptions|windows-macros")
    set_target_properties(chiaro-host-${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # not linted
  endif()
  add_test(NAME Host.${name} COMMAND chiaro-host-${name})
endfunction()

if(CHIARO_TAKES_GCC_OPTIONS)
  chiaro_add_host(no-exceptions -O0 -fno-exceptions -fno-rtti)
  chiaro_add_host(fast-math -O3 -ffast-math -Wconversion $<$<CXX_COMPILER_ID:GNU>:-Wrestrict>)
  chiaro_add_host(windows-macros -O0 -DWITH_WINDOWS_MACROS)
  chiaro_add_host(glm-aligned -O0 -DGLM_FORCE_DEFAULT_ALIGNED_GENTYPES -DGLM_FORCE_INTRINSICS)
  chiaro_add_host(glm-conventions -O0 -DGLM_FORCE_CTOR_INIT -DGLM_FORCE_DEPTH_ZERO_TO_ONE
                  -DGLM_FORCE_LEFT_HANDED)
  chiaro_add_host(glm-strict -O0 -DGLM_FORCE_EXPLICIT_CTOR -DGLM_FORCE_XYZW_ONLY
                  -DGLM_FORCE_SIZE_T_LENGTH)
else()
  chiaro_do_without("The tests of compiler settings" "GCC or Clang")
endif()

if(NOT (CHIARO_BASH AND hasEgl))
  chiaro_do_without("The tests of outside projects" "bash and EGL")
elseif(CHIARO_INSTALL AND PROJECT_IS_TOP_LEVEL)
  foreach(way IN ITEMS install package fetch)
    add_test(NAME Consumer.${way}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/consume ${way} ${PROJECT_SOURCE_DIR}
                     ${PROJECT_BINARY_DIR})
    set_tests_properties(Consumer.${way} PROPERTIES COST 30 ENVIRONMENT
      "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
  endforeach()
  set_tests_properties(Consumer.install Consumer.package PROPERTIES RESOURCE_LOCK manifest)
endif()

# Mesa's softpipe has only EGL 1.4, and OpenGL 3.3.
if(hasEgl)
  add_test(NAME OldEgl.GivesADebugContext COMMAND chiaro-gpu-tests --gtest_filter=Harness.Kernel*)
  set_tests_properties(OldEgl.GivesADebugContext PROPERTIES ENVIRONMENT GALLIUM_DRIVER=softpipe)
endif()

# No time is checked. A suite fails if a shader does not compile or its methods' pictures differ.
if(TARGET chiaro-bench)
  foreach(suite IN ITEMS lights deferred models batch shadows sky bounce start calls)
    add_test(NAME Benchmark.${suite}
             COMMAND chiaro-bench ${suite} --size 64x36 --frames 1 --lights 40)
  endforeach()
endif()

include(DocExamples.cmake)
