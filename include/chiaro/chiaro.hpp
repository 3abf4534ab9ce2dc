#pragma once

/// Types, the CPU reference, light sets and the embedded snippets. Needs only GLM.

#include <chiaro/arrival.hpp>
#include <chiaro/camera.hpp>
#include <chiaro/error.hpp>
#include <chiaro/features.hpp>
#include <chiaro/flat.hpp>
#include <chiaro/gouraud.hpp>
#include <chiaro/includes.hpp>
#include <chiaro/light_grid.hpp>
#include <chiaro/light_set.hpp>
#include <chiaro/lighting.hpp>
#include <chiaro/normal_map.hpp>
#include <chiaro/phong.hpp>
#include <chiaro/scene.hpp>
#include <chiaro/spot.hpp>
#include <chiaro/srgb.hpp>
#include <chiaro/surface.hpp>
#include <chiaro/tone_mapping.hpp>
#include <chiaro/types.hpp>
#include <chiaro/units.hpp>
#include <chiaro/validate.hpp>
#include <chiaro/view.hpp>
