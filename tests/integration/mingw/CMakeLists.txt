# A Windows project that has Chiaro as a subfolder and a GLM of its own. .ci/mingw builds it.
cmake_minimum_required(VERSION 3.22)
project(mingw LANGUAGES CXX)

# A copy, because the rest of /usr/include is not for Windows.
file(COPY /usr/include/glm DESTINATION glm)
add_library(glm::glm INTERFACE IMPORTED)
target_include_directories(glm::glm INTERFACE ${PROJECT_BINARY_DIR}/glm)

add_subdirectory(../../.. chiaro)

add_executable(host ../host.cpp ../hosts/rig.cpp)
target_link_libraries(host PRIVATE chiaro::gl)
target_compile_options(host PRIVATE -include windows.h)
