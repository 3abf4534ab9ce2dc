#pragma once

/// The core and the compiled part, for OpenGL 3.3 core and up. Link `chiaro::gl`.

#include <chiaro/chiaro.hpp>
#include <chiaro/gl/bounce.hpp>
#include <chiaro/gl/deferred.hpp>
#include <chiaro/gl/layout.hpp>
#include <chiaro/gl/lighting.hpp>
#include <chiaro/gl/shadows.hpp>
#include <chiaro/gl/sky.hpp>
