# The linker keeps one copy of each inline function, yet GLM_FORCE_CTOR_INIT changes how GLM 0.9.9
# passes a vector to one. A library that called a host's copies would read garbage, so on ELF
# systems it is made to call its own.

if(CMAKE_SCRIPT_MODE_FILE)
  # Weak functions, and the names of their section groups, that mention either namespace.
  execute_process(COMMAND ${NM} -P ${ARCHIVE} OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "_Z[A-Za-z0-9_]*(3glm|6chiaro)[A-Za-z0-9_]* [Wn] " renames "${symbols}")
  list(TRANSFORM renames REPLACE "(.+) . " "\\1 \\1.chiaro\n")
  list(REMOVE_DUPLICATES renames)
  file(WRITE ${ARCHIVE}.renames ${renames})
  execute_process(COMMAND ${OBJCOPY} --redefine-syms=${ARCHIVE}.renames ${ARCHIVE}
                  COMMAND_ERROR_IS_FATAL ANY)
endif()

function(chiaro_keep_own_inlines target)
  if(NOT CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    return()
  endif()
  target_compile_options(${target} PRIVATE -fno-lto)
  if(BUILD_SHARED_LIBS)
    target_link_options(${target} PRIVATE LINKER:-Bsymbolic-functions)
  else()
    add_custom_command(TARGET ${target} POST_BUILD VERBATIM
      COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DOBJCOPY=${CMAKE_OBJCOPY}
              -DARCHIVE=$<TARGET_FILE:${target}> -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  endif()
endfunction()
