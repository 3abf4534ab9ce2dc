# A Windows project that has Chiaro as a subfolder, on a machine with no library installed, so that
# all are fetched. .ci/mingw builds it.
cmake_minimum_required(VERSION 3.22)
project(mingw LANGUAGES C CXX)

set(ENV{PATH} "") # hides the build machine's glad

# A host's own glad must not be taken for the one that the examples need.
include(FetchContent)
FetchContent_Declare(glad GIT_REPOSITORY ${PROJECT_BINARY_DIR}/missing)

add_subdirectory(../../.. chiaro)

add_executable(host ../host.cpp ../hosts/rig.cpp)
target_link_libraries(host PRIVATE chiaro::gl)
target_compile_options(host PRIVATE -include windows.h)
