# glad 2 is the loader of the examples and tests. The library has no use for it.
include(FetchContent)

# Sets `result` to the command that follows if it runs glad 2. glad 1 has the same name, and no
# --merge.
function(chiaro_try_glad result)
  execute_process(COMMAND ${ARGN} --help OUTPUT_VARIABLE help ERROR_QUIET)
  if(help MATCHES "--merge")
    set(${result} ${ARGN} PARENT_SCOPE)
  endif()
endfunction()

# Sets CHIARO_GLAD to a command that runs glad 2: the one it holds, else any on the path, else the
# pinned sources. Where there is no Python it is empty.
function(chiaro_find_glad)
  cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST folders)
  set(command "")
  if(CHIARO_GLAD)
    chiaro_try_glad(command ${CHIARO_GLAD})
  endif()
  foreach(folder IN LISTS folders)
    if(NOT command)
      chiaro_try_glad(command ${folder}/glad)
    endif()
  endforeach()
  if(NOT command)
    find_package(Python3 QUIET COMPONENTS Interpreter)
  endif()
  if(NOT command AND Python3_FOUND)
    # Under names that no host has declared for a glad of its own.
    FetchContent_Declare(chiaro_glad GIT_REPOSITORY https://github.com/Dav1dde/glad.git
                         GIT_TAG v2.0.8 GIT_SHALLOW ON SOURCE_SUBDIR none)
    FetchContent_Declare(chiaro_jinja GIT_REPOSITORY https://github.com/pallets/jinja.git
                         GIT_TAG 3.1.4 GIT_SHALLOW ON SOURCE_SUBDIR none)
    FetchContent_Declare(chiaro_markupsafe GIT_REPOSITORY https://github.com/pallets/markupsafe.git
                         GIT_TAG 2.1.5 GIT_SHALLOW ON SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(chiaro_glad)
    execute_process(COMMAND ${Python3_EXECUTABLE} -c "import jinja2" RESULT_VARIABLE lacksJinja
                    ERROR_QUIET)
    if(lacksJinja)
      FetchContent_MakeAvailable(chiaro_jinja chiaro_markupsafe)
      set(jinja ${chiaro_jinja_SOURCE_DIR}/src ${chiaro_markupsafe_SOURCE_DIR}/src)
    endif()
    list(JOIN jinja [[", "]] jinja)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/run_glad.py @ONLY CONTENT [[
import runpy, sys
sys.path[:0] = ["@chiaro_glad_SOURCE_DIR@", "@jinja@"]
runpy.run_module("glad", run_name="__main__")
]])
    set(command ${Python3_EXECUTABLE} ${PROJECT_BINARY_DIR}/run_glad.py)
  endif()
  set(CHIARO_GLAD "${command}" CACHE STRING "The command that runs glad 2" FORCE)
endfunction()

# A library of the loader that glad generates from these options; those after C_OPTIONS are its C
# generator's. It is compiled as C++, so that no C compiler is needed.
function(chiaro_add_glad target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" C_OPTIONS)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target})
  if(NOT EXISTS ${folder}/gl.cpp OR NOT CHIARO_GLAD_${target} STREQUAL "${ARGN}")
    execute_process(COMMAND ${CHIARO_GLAD} --quiet --reproducible ${arg_UNPARSED_ARGUMENTS}
                            --out-path ${folder} c ${arg_C_OPTIONS} COMMAND_ERROR_IS_FATAL ANY)
    file(RENAME ${folder}/src/gl.c ${folder}/gl.cpp)
    set(CHIARO_GLAD_${target} "${ARGN}" CACHE INTERNAL "")
  endif()
  add_library(${target} STATIC ${folder}/gl.cpp)
  target_include_directories(${target} SYSTEM PUBLIC ${folder}/include)
  target_compile_options(${target} PRIVATE -w)
endfunction()
