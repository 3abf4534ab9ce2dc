option(CHIARO_WARNINGS_AS_ERRORS "Fail the build of Chiaro's own targets on a warning" OFF)

# clang-cl calls itself Clang, but takes MSVC's options; -Wall means another thing there.
set(CHIARO_TAKES_GCC_OPTIONS OFF)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  set(CHIARO_TAKES_GCC_OPTIONS ON)
endif()

# What our sources need on Windows: they are UTF-8, and some have very many inline functions.
function(chiaro_set_compiler_options target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /bigobj /permissive-)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
  elseif(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
  endif()
endfunction()

# Turns warnings and those options on for one of our own targets, and for nothing that links it.
function(chiaro_enable_warnings target)
  chiaro_set_compiler_options(${target})
  if(MSVC)
    # Less those on implicit conversions, which -Wall and -Wextra do not give either.
    target_compile_options(${target} PRIVATE /W3 /wd4244 /wd4267 /wd4305
                           $<$<BOOL:${CHIARO_WARNINGS_AS_ERRORS}>:/WX>)
  elseif(CHIARO_TAKES_GCC_OPTIONS)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                           $<$<BOOL:${CHIARO_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
    # It sees an overlap that is not there in "x" + std::string.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()
