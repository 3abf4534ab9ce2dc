include(Dependencies.cmake)

chiaro_embed(${CMAKE_CURRENT_BINARY_DIR}/viewer_shaders.hpp
             NAMESPACE viewer NAME embeddedShaders
             ROOT ${CMAKE_CURRENT_SOURCE_DIR}/render/shaders GLOB *)

# All but main(), so that the tests can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(chiaro_viewer STATIC ${sources})
target_include_directories(chiaro_viewer PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(chiaro_viewer
  PUBLIC chiaro_support
  PRIVATE chiaro_imgui chiaro_stb chiaro_tinygltf chiaro_tinyobjloader CLI11::CLI11 glfw
          OpenGL::GLU Threads::Threads)
set(system "${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR}")
set(compiler "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
set_property(SOURCE options.cpp compare/self_test.cpp PROPERTY COMPILE_DEFINITIONS
             "CHIARO_VIEW_VERSION=\"${PROJECT_VERSION}\""
             "CHIARO_VIEW_BUILD=\"${system}, ${compiler}\"")
chiaro_enable_warnings(chiaro_viewer)

add_executable(chiaro-view main.cpp)
target_link_libraries(chiaro-view PRIVATE chiaro_viewer)
chiaro_enable_warnings(chiaro-view)
install(TARGETS chiaro-view)
