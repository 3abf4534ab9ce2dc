set(INSTALL_GTEST OFF)
set(gtest_force_shared_crt ON)
chiaro_require(GTest TARGET GTest::gmock_main GIT https://github.com/google/googletest.git
               TAG v1.14.0)
include(GoogleTest)

set(CHIARO_TEST_FILES . CACHE STRING "Build only the test files whose paths match this expression")

# Test bodies take several times as long to compile at -O3, and run no faster for it.
if(CHIARO_TAKES_GCC_OPTIONS)
  add_compile_options($<$<NOT:$<CONFIG:Debug>>:-O1>)
endif()

# A library of the C++ files in a folder.
function(chiaro_add_test_support target folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${target} STATIC ${sources})
  target_link_libraries(${target} PUBLIC ${ARGN})
  chiaro_enable_warnings(${target})
endfunction()

# A GoogleTest program of the C++ files in a folder, linked to the libraries that follow.
function(chiaro_add_tests target folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${target} ${sources})
  list(FILTER sources INCLUDE REGEX _test.cpp$)
  list(FILTER sources EXCLUDE REGEX ${CHIARO_TEST_FILES})
  set_source_files_properties(${sources} PROPERTIES HEADER_FILE_ONLY ON) # not compiled
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(${target} PRIVATE ${ARGN} GTest::gmock_main)
  target_precompile_headers(${target} REUSE_FROM chiaro_test_support)
  chiaro_enable_warnings(${target})
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
endfunction()

chiaro_add_test_support(chiaro_test_support support chiaro::chiaro GTest::gmock)
target_include_directories(chiaro_test_support PUBLIC .)
chiaro_require_stb()
target_include_directories(chiaro_test_support SYSTEM PUBLIC ${stb_SOURCE_DIR})
target_precompile_headers(chiaro_test_support PRIVATE
  <gmock/gmock.h> <glm/glm.hpp> <glm/gtc/matrix_transform.hpp> <random> <span> <variant>)
chiaro_add_tests(chiaro-core-tests core chiaro_test_support)

if(TARGET chiaro_support)
  chiaro_add_test_support(chiaro_gpu_test_support support/gpu chiaro_test_support chiaro_support)
  target_precompile_headers(chiaro_gpu_test_support REUSE_FROM chiaro_test_support)

  add_library(chiaro_test_engine STATIC)
  foreach(stem IN ITEMS courtyard engine rig verdict)
    target_sources(chiaro_test_engine PRIVATE integration/hosts/${stem}.cpp)
  endforeach()
  target_compile_definitions(chiaro_test_engine PRIVATE HOST_GLAD)
  target_link_libraries(chiaro_test_engine PUBLIC chiaro::gl chiaro_host_glad)
  chiaro_enable_warnings(chiaro_test_engine)

  chiaro_add_tests(chiaro-gpu-tests gpu chiaro_gpu_test_support chiaro_test_engine)

  # Apart from the other GPU tests, which then run where Embree is not installed.
  if(TARGET chiaro_viewer) # which loads their scenes
    find_package(embree QUIET)
    if(embree_FOUND)
      chiaro_add_tests(chiaro-ray-tests rays chiaro_gpu_test_support chiaro_viewer embree)
    else()
      chiaro_do_without("The tests against cast rays" Embree)
    endif()
  endif()

  add_subdirectory(integration)
  if(TARGET chiaro_viewer)
    add_subdirectory(viewer)
  endif()
endif()
