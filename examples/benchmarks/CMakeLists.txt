chiaro_require(CLI11 TARGET CLI11::CLI11 GIT https://github.com/CLIUtils/CLI11.git TAG v2.4.2)
chiaro_require(nlohmann_json TARGET nlohmann_json::nlohmann_json
               GIT https://github.com/nlohmann/json.git TAG v3.11.3)
chiaro_require(tinyobjloader TARGET tinyobjloader::tinyobjloader
               GIT https://github.com/tinyobjloader/tinyobjloader.git TAG v2.0.0rc13)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(chiaro-bench ${sources})
target_include_directories(chiaro-bench PRIVATE ..)
target_link_libraries(chiaro-bench PRIVATE chiaro_support CLI11::CLI11 nlohmann_json::nlohmann_json
                      tinyobjloader::tinyobjloader Threads::Threads)
chiaro_enable_warnings(chiaro-bench)
install(TARGETS chiaro-bench)
