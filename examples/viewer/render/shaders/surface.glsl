// The surface at this pixel, for flat or Phong shading.
#include "chiaro/antialias.glsl"
#include "chiaro/flat.glsl"
#include "chiaro/normal_map.glsl"

in vec3 position;
in vec3 fromEye;
centroid in vec3 normal;
in vec4 tangent;

uniform float normalScale;

ChiaroSurface surfaceHere() {
    vec3 toEye = chiaro_toEye(position);
    if (FLAT) {
        return chiaro_surface(position, chiaro_flatNormal(fromEye, toEye), toEye);
    }
    ChiaroSurface front = chiaro_surface(position, normal, toEye);
    if (HAS(MAP_NORMAL)) {
        vec4 derived = chiaro_derivedTangent(normal, fromEye, uvOf(MAP_NORMAL));
        front = chiaro_bump(front, chiaro_mapNormal(normal, abs(tangent.w) > 0.0 ? tangent : derived,
                                                    TEXEL(MAP_NORMAL).rgb, normalScale));
    }
    return chiaro_antialias(chiaro_side(front, gl_FrontFacing));
}
