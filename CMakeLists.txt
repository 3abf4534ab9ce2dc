cmake_minimum_required(VERSION 3.22)
project(chiaro VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Shading and lighting for your own OpenGL engine")

option(CHIARO_BUILD_GL "Build chiaro::gl, the compiled part" ON)
option(CHIARO_BUILD_EXAMPLES "Build the viewer, the benchmark and the examples" ${PROJECT_IS_TOP_LEVEL})
option(CHIARO_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(CHIARO_INSTALL "Give Chiaro install rules" ${PROJECT_IS_TOP_LEVEL})
include(CMakeDependentOption)
cmake_dependent_option(CHIARO_USE_EGL "Give the examples and tests contexts that need no display" ON
                       "NOT WIN32;NOT APPLE" OFF)
option(CHIARO_REQUIRE_ALL "Fail if an example or a test would be left out for lack of a tool" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)
include(cmake/OwnInlines.cmake)
include(cmake/Warnings.cmake)

chiaro_require_glm()
chiaro_embed(${PROJECT_BINARY_DIR}/include/chiaro/detail/snippets.hpp
             NAMESPACE chiaro::detail NAME embeddedSnippets
             ROOT ${PROJECT_SOURCE_DIR}/glsl GLOB chiaro/*.glsl)

# For other includers, under the name that the installed package gives it.
set(chiaro_GLSL_DIR ${PROJECT_SOURCE_DIR}/glsl CACHE INTERNAL "")

add_library(chiaro INTERFACE)
add_library(chiaro::chiaro ALIAS chiaro)
target_compile_features(chiaro INTERFACE cxx_std_20)
target_link_libraries(chiaro INTERFACE $<BUILD_INTERFACE:glm::glm>) # see chiaroConfig.cmake.in
target_include_directories(chiaro INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/glsl>
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(CHIARO_BUILD_GL)
  add_subdirectory(src)
endif()

if(CHIARO_BUILD_GL AND (CHIARO_BUILD_EXAMPLES OR CHIARO_BUILD_TESTS))
  include(cmake/Glad.cmake)
  chiaro_find_glad()
  if(CHIARO_GLAD)
    add_subdirectory(examples/support)
  else()
    chiaro_do_without("The examples and the tests that draw" "glad 2, or Python 3 to run it")
  endif()
  if(CHIARO_GLAD AND CHIARO_BUILD_EXAMPLES)
    add_subdirectory(examples)
    add_subdirectory(examples/benchmarks)
  endif()
endif()

if(CHIARO_INSTALL)
  include(cmake/Install.cmake)
endif()

if(CHIARO_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
