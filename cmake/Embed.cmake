# Writes a header with the files ROOT/GLOB as an array of chiaro::Snippet, named by their paths
# under ROOT. Editing, adding or removing one of them writes it again.
function(chiaro_embed header)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAMESPACE;NAME;ROOT;GLOB" "")
  file(GLOB names RELATIVE ${arg_ROOT} CONFIGURE_DEPENDS ${arg_ROOT}/${arg_GLOB})
  set(entries "")
  foreach(name IN LISTS names)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${arg_ROOT}/${name})
    file(READ ${arg_ROOT}/${name} text)
    string(APPEND entries "    chiaro::Snippet{\"${name}\", R\"glsl(${text})glsl\"sv},\n")
  endforeach()
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.hpp.in ${header} @ONLY)
endfunction()
