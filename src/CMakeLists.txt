file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(chiaro_gl ${sources})
add_library(chiaro::gl ALIAS chiaro_gl)
set_target_properties(chiaro_gl PROPERTIES EXPORT_NAME gl OUTPUT_NAME chiaro-gl
                      POSITION_INDEPENDENT_CODE ON WINDOWS_EXPORT_ALL_SYMBOLS ON
                      VERSION ${PROJECT_VERSION})
if(NOT DEFINED CMAKE_DEBUG_POSTFIX)
  # MSVC cannot link a debug build to a release one, so both must fit in one prefix.
  set_target_properties(chiaro_gl PROPERTIES DEBUG_POSTFIX d)
endif()
target_link_libraries(chiaro_gl PUBLIC chiaro)
target_include_directories(chiaro_gl PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
chiaro_enable_warnings(chiaro_gl)
chiaro_keep_own_inlines(chiaro_gl)

if(CHIARO_TAKES_GCC_OPTIONS)
  # Neither changes a result; together they let the cell tests vectorise.
  set_source_files_properties(culling/cpu_culler.cpp PROPERTIES COMPILE_OPTIONS
                              "-fno-math-errno;-fno-trapping-math;$<$<NOT:$<CONFIG:Debug>>:-O3>")
endif()

chiaro_embed(${CMAKE_CURRENT_BINARY_DIR}/embedded_shaders.hpp
             NAMESPACE chiaro::gl::internal NAME embeddedShaders
             ROOT ${CMAKE_CURRENT_SOURCE_DIR} GLOB *.glsl *.vert *.geom *.frag *.comp)
