# What an engine would have of its own. The viewer, the benchmark and the tests share it.
find_package(OpenGL REQUIRED COMPONENTS EGL)

include(${PROJECT_SOURCE_DIR}/cmake/Glad.cmake)
chiaro_add_glad(chiaro_host_glad --api gl:compatibility=4.6 --extensions=)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(chiaro_support STATIC ${sources})
target_include_directories(chiaro_support PUBLIC ..)
target_link_libraries(chiaro_support PUBLIC chiaro::gl chiaro_host_glad PRIVATE OpenGL::EGL)
chiaro_enable_warnings(chiaro_support)
