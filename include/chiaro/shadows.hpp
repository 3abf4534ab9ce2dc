#pragma once

// The part of shadows that needs no OpenGL: fitting, packing, bias and the lookup's CPU twin.

#include <chiaro/shadows/atlas.hpp>
#include <chiaro/shadows/bias.hpp>
#include <chiaro/shadows/cascades.hpp>
#include <chiaro/shadows/faces.hpp>
#include <chiaro/shadows/snapshot.hpp>
