chiaro_require(CLI11 TARGET CLI11::CLI11 GIT https://github.com/CLIUtils/CLI11.git TAG v2.4.2)
chiaro_require(nlohmann_json TARGET nlohmann_json::nlohmann_json
               GIT https://github.com/nlohmann/json.git TAG v3.11.3)
find_package(tinyobjloader CONFIG QUIET)
set(objLoader tinyobjloader::tinyobjloader)
if(NOT TARGET ${objLoader})
  set(objLoader chiaro_bench_tinyobjloader)
  chiaro_fetch_sources(tinyobjloader https://github.com/tinyobjloader/tinyobjloader.git v2.0.0rc10)
  chiaro_add_implementation(${objLoader} ${tinyobjloader_SOURCE_DIR} [[
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>
]])
endif()
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(chiaro-bench ${sources})
target_include_directories(chiaro-bench PRIVATE ..)
target_link_libraries(chiaro-bench PRIVATE chiaro_support CLI11::CLI11 nlohmann_json::nlohmann_json
                      ${objLoader} Threads::Threads)
chiaro_enable_warnings(chiaro-bench)
install(TARGETS chiaro-bench)
