#pragma once

// What every C++ example in the manual may take for granted.

#include <chiaro/gl.hpp>
#include <glad/gl.h>
#include <glm/gtc/matrix_transform.hpp>

extern "C" GLADapiproc glfwGetProcAddress(const char* name);
