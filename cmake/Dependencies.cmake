include(FetchContent)

# Provides TARGET from the parent project, else from the installed package, else from the pinned tag.
function(chiaro_require package)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TARGET;GIT;TAG" "")
  if(NOT TARGET ${arg_TARGET})
    find_package(${package} CONFIG QUIET)
  endif()
  if(NOT TARGET ${arg_TARGET})
    FetchContent_Declare(${package} GIT_REPOSITORY ${arg_GIT} GIT_TAG ${arg_TAG} GIT_SHALLOW ON)
    FetchContent_MakeAvailable(${package})
  endif()
endfunction()
