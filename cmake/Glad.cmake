# The command that runs glad 2: the installed program, else the pinned source, which needs Jinja2.
function(chiaro_glad_command result)
  find_program(CHIARO_GLAD glad)
  if(CHIARO_GLAD)
    set(${result} ${CHIARO_GLAD} PARENT_SCOPE)
    return()
  endif()
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  FetchContent_Declare(glad GIT_REPOSITORY https://github.com/Dav1dde/glad.git GIT_TAG v2.0.8
                       GIT_SHALLOW ON)
  FetchContent_MakeAvailable(glad)
  FetchContent_GetProperties(glad SOURCE_DIR source)
  set(${result} ${CMAKE_COMMAND} -E env PYTHONPATH=${source} ${Python3_EXECUTABLE} -m glad PARENT_SCOPE)
endfunction()

# Generates a loader and adds it to a target, as C++ so that no C compiler is needed.
#
# With PRIVATE_AS Name it is <glad/Name.h>: a struct ChiaroName of function pointers, filled by
# chiaroLoadNameUserPtr. None of its symbols can then meet those of a host's own glad.
function(chiaro_add_glad target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "API;EXTENSIONS;PRIVATE_AS" "")
  set(scope PUBLIC)
  set(name gl)
  set(flags "")
  if(arg_PRIVATE_AS)
    set(scope PRIVATE)
    set(name ${arg_PRIVATE_AS})
    set(flags --mx)
  endif()
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/glad/${name})
  set(source ${folder}/${name}.cpp)

  if(NOT EXISTS ${source} OR NOT CHIARO_GLAD_${name} STREQUAL "${arg_API} ${arg_EXTENSIONS}")
    chiaro_glad_command(glad)
    execute_process(COMMAND ${glad} --quiet --reproducible --api ${arg_API}
                            --extensions=${arg_EXTENSIONS} --out-path ${folder} c ${flags}
                    COMMAND_ERROR_IS_FATAL ANY)
    file(RENAME ${folder}/include/glad/gl.h ${folder}/include/glad/${name}.h)
    file(RENAME ${folder}/src/gl.c ${source})
    if(arg_PRIVATE_AS)
      foreach(file IN ITEMS ${folder}/include/glad/${name}.h ${source})
        file(READ ${file} text)
        string(REPLACE "GladGLContext" "Chiaro${name}" text "${text}")
        string(REPLACE "gladLoadGLContext" "chiaroLoad${name}" text "${text}")
        string(REPLACE "glad/gl.h" "glad/${name}.h" text "${text}")
        string(REPLACE "GLAD_GL_H_" "CHIARO_${name}_H_" text "${text}")
        string(REGEX REPLACE "#ifdef __gl[a-z0-9]*_h_" "#if 0" text "${text}")
        file(WRITE ${file} "${text}")
      endforeach()
    endif()
    set(CHIARO_GLAD_${name} "${arg_API} ${arg_EXTENSIONS}" CACHE INTERNAL "")
  endif()

  target_sources(${target} PRIVATE ${source})
  target_include_directories(${target} SYSTEM ${scope} ${folder}/include)
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -w SKIP_PRECOMPILE_HEADERS ON
                              SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
