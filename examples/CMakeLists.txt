chiaro_require_glfw()

# A one-file example: NAME.cpp becomes chiaro-example-NAME.
function(chiaro_add_example name library)
  string(REPLACE _ - program chiaro-example-${name})
  add_executable(${program} ${name}.cpp)
  target_link_libraries(${program} PRIVATE ${library} chiaro_host_glad glfw)
  chiaro_enable_warnings(${program})
endfunction()

chiaro_add_example(one_light chiaro::chiaro)
chiaro_add_example(many_lights chiaro::gl)
chiaro_add_example(custom_model chiaro::gl)
chiaro_add_example(fixed_function chiaro::gl)

add_subdirectory(viewer)
