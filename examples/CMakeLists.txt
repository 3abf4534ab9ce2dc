set(GLFW_INSTALL OFF)
set(GLFW_BUILD_WAYLAND OFF)
chiaro_require(glfw3 TARGET glfw GIT https://github.com/glfw/glfw.git TAG 3.4)

# A one-file example: NAME.cpp becomes chiaro-example-NAME. The tests link its object file again.
function(chiaro_add_example name library)
  add_library(chiaro_example_${name} OBJECT ${name}.cpp)
  target_link_libraries(chiaro_example_${name} PUBLIC ${library} chiaro_host_glad glfw)
  chiaro_enable_warnings(chiaro_example_${name})
  string(REPLACE _ - program chiaro-example-${name})
  add_executable(${program})
  target_link_libraries(${program} PRIVATE chiaro_example_${name})
endfunction()

chiaro_add_example(one_light chiaro::chiaro)
chiaro_add_example(many_lights chiaro::gl)
chiaro_add_example(custom_model chiaro::gl)
chiaro_add_example(fixed_function chiaro::gl)

add_subdirectory(viewer)
