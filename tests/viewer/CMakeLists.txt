chiaro_require(nlohmann_json TARGET nlohmann_json::nlohmann_json
               GIT https://github.com/nlohmann/json.git TAG v3.11.3)

chiaro_add_test_support(chiaro_viewer_test_support support chiaro_viewer chiaro_gpu_test_support
                        nlohmann_json::nlohmann_json)
target_include_directories(chiaro_viewer_test_support PUBLIC .)
set_source_files_properties(support/process.cpp PROPERTIES
                            COMPILE_DEFINITIONS CHIARO_PROGRAMS="$<TARGET_FILE_DIR:chiaro-view>")

chiaro_add_tests(chiaro-viewer-tests . chiaro_viewer_test_support)
add_dependencies(chiaro-viewer-tests chiaro-view)
set_source_files_properties(command_line_test.cpp PROPERTIES COMPILE_DEFINITIONS
                            $<$<BOOL:$<TARGET_PROPERTY:chiaro_support,CHIARO_HAS_EGL>>:CHIARO_HAS_EGL>)

# The rest open real windows on a virtual display of their own.
find_package(X11 QUIET)
find_program(CHIARO_XVFB xvfb-run)
find_program(CHIARO_XDOTOOL xdotool)
if(WIN32 OR APPLE OR NOT (X11_FOUND AND CHIARO_XVFB AND CHIARO_XDOTOOL))
  chiaro_do_without("The tests of windows" "X11, xvfb-run and xdotool")
  return()
endif()
set(onDisplay env XDG_SESSION_TYPE=x11 # or GLFW 3.4 tries Wayland first
    ${CHIARO_XVFB} --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset")

file(GLOB sources CONFIGURE_DEPENDS window/*.cpp)
add_executable(chiaro-window-tests ${sources})
target_link_libraries(chiaro-window-tests PRIVATE chiaro_viewer_test_support X11::X11
                      GTest::gmock_main)
chiaro_enable_warnings(chiaro-window-tests)
add_dependencies(chiaro-window-tests chiaro-view chiaro-example-one-light chiaro-example-many-lights
                 chiaro-example-custom-model chiaro-example-fixed-function)
add_test(NAME Windows COMMAND ${onDisplay} $<TARGET_FILE:chiaro-window-tests>)

# The programs as they are without EGL: an object that is linked first displaces the library's.
chiaro_require_glfw()
add_library(chiaro_hidden_window OBJECT ${PROJECT_SOURCE_DIR}/examples/support/hidden_window.cpp)
target_link_libraries(chiaro_hidden_window PUBLIC chiaro_support glfw)
chiaro_enable_warnings(chiaro_hidden_window)
foreach(program IN ITEMS chiaro-view chiaro-gpu-tests)
  add_executable(${program}-no-egl $<TARGET_OBJECTS:${program}>)
  get_target_property(libraries ${program} LINK_LIBRARIES)
  target_link_libraries(${program}-no-egl PRIVATE chiaro_hidden_window ${libraries})
  set_target_properties(${program}-no-egl PROPERTIES RUNTIME_OUTPUT_DIRECTORY no-egl)
endforeach()

# They run as on macOS, as far as Mesa can be made like it, and with no EGL driver to be found.
add_test(NAME NoEgl.SelfTest COMMAND ${onDisplay} $<TARGET_FILE:chiaro-view-no-egl> --self-test)
add_test(NAME NoEgl.GpuTests COMMAND ${onDisplay} $<TARGET_FILE:chiaro-gpu-tests-no-egl>
         --gtest_brief=1 --gtest_filter=Harness.*:Lighting.*:Layout.*:*State*:*Threads*:Planted*)
set(hidden clip_control polygon_offset_clamp shading_language_420pack compute_shader)
list(JOIN hidden " -GL_ARB_" hidden)
set(likeApple MESA_GL_VERSION_OVERRIDE=4.1FC MESA_GLSL_VERSION_OVERRIDE=410
    "MESA_EXTENSION_OVERRIDE=-GL_ARB_${hidden}" MESA_SHADER_CACHE_DISABLE=true
    __EGL_VENDOR_LIBRARY_FILENAMES=none)
set_tests_properties(NoEgl.SelfTest NoEgl.GpuTests PROPERTIES ENVIRONMENT "${likeApple}")
set_tests_properties(Windows NoEgl.SelfTest NoEgl.GpuTests PROPERTIES TIMEOUT 600 COST 20
                     RESOURCE_LOCK display)
