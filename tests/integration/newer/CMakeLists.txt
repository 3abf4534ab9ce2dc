# A project with newer libraries than Debian's, and a strict GLM. .ci/newer builds it.
cmake_minimum_required(VERSION 3.22)
project(newer LANGUAGES CXX)

find_package(glm 1.0.3 REQUIRED)
find_package(imgui REQUIRED)
add_subdirectory(../../.. chiaro)

set(strict GLM_FORCE_EXPLICIT_CTOR GLM_FORCE_XYZW_ONLY GLM_FORCE_SIZE_T_LENGTH)
set(aligned GLM_FORCE_DEFAULT_ALIGNED_GENTYPES GLM_FORCE_INTRINSICS)
target_compile_definitions(chiaro_gl PRIVATE ${strict})

foreach(settings IN ITEMS strict aligned)
  add_executable(host-${settings} ../host.cpp)
  target_link_libraries(host-${settings} PRIVATE chiaro::chiaro)
  target_compile_definitions(host-${settings} PRIVATE ${${settings}})
endforeach()
