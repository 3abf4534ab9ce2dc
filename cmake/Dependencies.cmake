include(FetchContent)

# Provides TARGET from the parent project, else from the installed package, else from the pinned tag.
function(chiaro_require package)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TARGET;GIT;TAG" "")
  if(NOT TARGET ${arg_TARGET})
    find_package(${package} CONFIG QUIET)
  endif()
  if(NOT TARGET ${arg_TARGET})
    set(BUILD_SHARED_LIBS OFF) # not all of them export anything from a DLL
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # so that a variable overrides their options
    if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.25)
      set(noWarnings SYSTEM)
    endif()
    FetchContent_Declare(${package} GIT_REPOSITORY ${arg_GIT} GIT_TAG ${arg_TAG} GIT_SHALLOW ON
                         ${noWarnings})
    FetchContent_MakeAvailable(${package})
  endif()
endfunction()

function(chiaro_require_glm)
  set(GLM_BUILD_LIBRARY OFF)
  chiaro_require(glm TARGET glm::glm GIT https://github.com/g-truc/glm.git TAG 1.0.1)
endfunction()

# The rest is for the examples and tests.

function(chiaro_require_glfw)
  set(GLFW_INSTALL OFF)
  set(GLFW_BUILD_DOCS OFF)
  set(GLFW_BUILD_WAYLAND OFF)
  chiaro_require(glfw3 TARGET glfw GIT https://github.com/glfw/glfw.git TAG 3.4)
endfunction()

# Fetches sources without running their own CMake files, and sets NAME_SOURCE_DIR.
macro(chiaro_fetch_sources name repository tag)
  FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
endmacro()

# A library of the single-header libraries whose implementation `text` asks for.
function(chiaro_add_implementation target folder text)
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "${text}")
  add_library(${target} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  target_include_directories(${target} SYSTEM PUBLIC ${folder})
  target_compile_features(${target} PRIVATE cxx_std_17)
  chiaro_set_compiler_options(${target})
endfunction()

# Sets NAME_SOURCE_DIR to the folder of an installed header, or else of fetched sources.
macro(chiaro_require_header name header repository tag)
  find_path(CHIARO_${name}_DIR ${header} PATH_SUFFIXES ${name})
  set(${name}_SOURCE_DIR ${CHIARO_${name}_DIR})
  if(NOT CHIARO_${name}_DIR)
    chiaro_fetch_sources(${name} ${repository} ${tag})
  endif()
endmacro()

macro(chiaro_require_stb)
  chiaro_require_header(stb stb_easy_font.h https://github.com/nothings/stb.git
                        8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55)
endmacro()

# Says what is left out for lack of something, or refuses to go on without it.
function(chiaro_do_without what needs)
  if(CHIARO_REQUIRE_ALL)
    message(SEND_ERROR "${what}: CHIARO_REQUIRE_ALL is on, and this needs ${needs}")
  else()
    message(NOTICE "Left out: ${what}, for lack of ${needs}")
  endif()
endfunction()
