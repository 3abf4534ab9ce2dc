option(CHIARO_WARNINGS_AS_ERRORS "Fail the build of Chiaro's own targets on a warning" OFF)

# Turns warnings on for one of our own targets, and for nothing that links it.
function(chiaro_enable_warnings target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                           $<$<BOOL:${CHIARO_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
endfunction()
