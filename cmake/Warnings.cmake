option(CHIARO_WARNINGS_AS_ERRORS "Fail the build of Chiaro's own targets on a warning" OFF)

# Turns warnings on for one of our own targets, and for nothing that links it.
function(chiaro_enable_warnings target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                           $<$<BOOL:${CHIARO_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
    # It sees an overlap that is not there in "x" + std::string.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()
