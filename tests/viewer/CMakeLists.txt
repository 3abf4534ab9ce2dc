chiaro_require(nlohmann_json TARGET nlohmann_json::nlohmann_json
               GIT https://github.com/nlohmann/json.git TAG v3.11.3)
find_package(X11 REQUIRED)

chiaro_add_test_support(chiaro_viewer_test_support support chiaro_viewer chiaro_gpu_test_support
                        nlohmann_json::nlohmann_json)
target_include_directories(chiaro_viewer_test_support PUBLIC .)
set_source_files_properties(support/process.cpp PROPERTIES
                            COMPILE_DEFINITIONS CHIARO_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

chiaro_add_tests(chiaro-viewer-tests . chiaro_viewer_test_support)
add_dependencies(chiaro-viewer-tests chiaro-view)

# These open the real programs' windows on a virtual display of their own.
file(GLOB sources CONFIGURE_DEPENDS window/*.cpp)
add_executable(chiaro-window-tests ${sources})
target_link_libraries(chiaro-window-tests PRIVATE chiaro_viewer_test_support X11::X11
                      GTest::gmock_main)
chiaro_enable_warnings(chiaro-window-tests)
add_dependencies(chiaro-window-tests chiaro-view chiaro-example-one-light chiaro-example-many-lights
                 chiaro-example-custom-model chiaro-example-fixed-function)
add_test(NAME Windows
         COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset"
                 $<TARGET_FILE:chiaro-window-tests>)
set_tests_properties(Windows PROPERTIES TIMEOUT 600)
