# Each library comes from the installed package, or else from pinned sources.

include(CheckCXXSourceCompiles)
find_package(PkgConfig QUIET)
find_package(Threads REQUIRED)

chiaro_require(CLI11 TARGET CLI11::CLI11 GIT https://github.com/CLIUtils/CLI11.git TAG v2.4.2)

if(PkgConfig_FOUND)
  pkg_check_modules(stb QUIET IMPORTED_TARGET stb)
  pkg_check_modules(imgui QUIET IMPORTED_TARGET imgui)
endif()

if(TARGET PkgConfig::stb)
  add_library(chiaro_stb ALIAS PkgConfig::stb)
else()
  chiaro_require_stb()
  chiaro_add_implementation(chiaro_stb ${stb_SOURCE_DIR} [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
]])
endif()

find_package(tinyobjloader CONFIG QUIET)
if(TARGET tinyobjloader::tinyobjloader_double)
  add_library(chiaro_tinyobjloader ALIAS tinyobjloader::tinyobjloader_double)
else()
  chiaro_fetch_sources(tinyobjloader https://github.com/tinyobjloader/tinyobjloader.git v2.0.0rc10)
  chiaro_add_implementation(chiaro_tinyobjloader ${tinyobjloader_SOURCE_DIR} [[
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>
]])
  target_compile_definitions(chiaro_tinyobjloader PUBLIC TINYOBJLOADER_USE_DOUBLE)
endif()

# For GLU's polygon tessellator, which is part of Windows and macOS.
find_package(OpenGL REQUIRED)
if(NOT TARGET OpenGL::GLU)
  message(FATAL_ERROR "The viewer needs GLU: install libglu1-mesa-dev or mesa-libGLU-devel")
endif()

find_package(TinyGLTF CONFIG QUIET)
if(TARGET TinyGLTF::TinyGLTF)
  add_library(chiaro_tinygltf ALIAS TinyGLTF::TinyGLTF)
else()
  # That target is Debian's. Other packages have only the header, or a library with a second stb.
  chiaro_require_header(tinygltf tiny_gltf.h https://github.com/syoyo/tinygltf.git v2.7.0)
  chiaro_add_implementation(chiaro_tinygltf ${tinygltf_SOURCE_DIR} [[
#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
]])
  target_link_libraries(chiaro_tinygltf PRIVATE chiaro_stb)
endif()

# Not every package of Dear ImGui has the GLFW and OpenGL backends compiled in.
find_package(imgui CONFIG QUIET)
set(imguiPackage imgui::imgui)
if(NOT TARGET imgui::imgui AND TARGET PkgConfig::imgui)
  set(imguiPackage PkgConfig::imgui)
  target_link_libraries(PkgConfig::imgui INTERFACE glfw ${CMAKE_DL_LIBS}) # after it, as it is static
  find_path(CHIARO_IMGUI_BACKENDS imgui_impl_glfw.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends)
  if(CHIARO_IMGUI_BACKENDS)
    target_include_directories(PkgConfig::imgui INTERFACE ${CHIARO_IMGUI_BACKENDS})
  endif()
endif()
get_target_property(hasInstalledGlfw glfw IMPORTED) # a fetched one is not built yet
if(TARGET ${imguiPackage} AND hasInstalledGlfw)
  set(CMAKE_REQUIRED_LIBRARIES ${imguiPackage})
  check_cxx_source_compiles([[
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
int main() { return ImGui_ImplGlfw_InitForOpenGL(nullptr, true) && ImGui_ImplOpenGL3_Init(); }
]] CHIARO_IMGUI_HAS_BACKENDS)
  unset(CMAKE_REQUIRED_LIBRARIES)
endif()
if(CHIARO_IMGUI_HAS_BACKENDS)
  add_library(chiaro_imgui ALIAS ${imguiPackage})
else()
  chiaro_fetch_sources(imgui https://github.com/ocornut/imgui.git v1.86)
  file(GLOB imguiSources ${imgui_SOURCE_DIR}/imgui*.cpp)
  add_library(chiaro_imgui STATIC ${imguiSources} ${imgui_SOURCE_DIR}/backends/imgui_impl_glfw.cpp
              ${imgui_SOURCE_DIR}/backends/imgui_impl_opengl3.cpp)
  target_include_directories(chiaro_imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR}
                             ${imgui_SOURCE_DIR}/backends)
  target_compile_features(chiaro_imgui PRIVATE cxx_std_11)
  target_compile_definitions(chiaro_imgui PRIVATE GLFW_INCLUDE_NONE)
  target_link_libraries(chiaro_imgui PRIVATE glfw ${CMAKE_DL_LIBS})
endif()
