// Lights the surfels of one bin, with the scene's lights and with the probes as they were, so each
// round adds a bounce. The bin becomes one light, from the middle of its brightness.
#define CHIARO_REGION_FIRST
#include "chiaro/scene.glsl"

uniform sampler2D places; // these six as probe_surfels.frag writes them
uniform sampler2D facings;
uniform sampler2D paints;
uniform sampler2D glows;
uniform sampler2D glowDirections;
uniform sampler2D lookupOffsets;
uniform sampler2D skies; // these two as probe_sky.frag does
uniform sampler2D skyDirections;

layout(location = 0) out vec4 power; // radiance times solid angle; the solid angle that is sky
layout(location = 1) out vec4 aim;   // the mean direction of the light; solid angle
layout(location = 2) out vec4 shape; // the plane p.xyz = 1 about the probe; 1 / distance; in cells

const int side = CHIARO_FACE_SURFELS / CHIARO_FACE_BINS;

vec3 directLight(ChiaroSurface surface, float area) {
    vec3 sum = vec3(0);
    ChiaroLightCursor light = chiaro_lightsFacing(surface.position, surface.normal);
    while (chiaro_nextLight(light)) {
        // However near a lamp is to this one point, the whole patch gets at most half its light.
        float distance = min(light.arrival.distance, 1e18);
        float most = 2.0 * CHIARO_PI * distance * distance / max(area, 1e-30);
        float cosine = clamp(dot(surface.normal, light.arrival.toLight), 0.0, most);
        sum += light.arrival.diffuse * (cosine * light.visibility);
    }
    return sum;
}

vec3 reflected(vec4 paint, ChiaroSurface surface, float area) {
    if (paint.w == 0.0) {
        return vec3(0);
    }
    return paint.rgb * (directLight(surface, area) * paint.w +
                        chiaro_surroundings(chiaro_material(), surface, 1.0).diffuse);
}

float totalBrightness = 0.0;

void add(vec3 part, vec3 way, float nearness) {
    float brightness = part.r + part.g + part.b + 1e-30;
    power.rgb += part;
    aim.xyz += way * brightness;
    shape.w += nearness * brightness;
    totalBrightness += brightness;
}

void main() {
    power = aim = shape = vec4(0);
    float cell = float(CHIARO_FIELD_VOXELS) * sqrt(3.0) / length(chiaro_bounce.perUnit.xyz);
    ivec2 bin = ivec2(gl_FragCoord.xy);
    ivec2 binInProbe = bin % (ivec2(3, 2) * CHIARO_FACE_BINS);
    for (int i = 0; i < side * side; ++i) {
        ivec2 inBin = ivec2(i % side, i / side);
        ivec2 surfel = bin * side + inBin;
        ivec2 inProbe = binInProbe * side + inBin;
        vec3 onCube = chiaro_onCube(vec2(inProbe) + 0.5, CHIARO_FACE_SURFELS);
        vec3 way = normalize(onCube);
        float solidAngle = chiaro_solidAngle(onCube, CHIARO_FACE_SURFELS);
        vec4 place = texelFetch(places, surfel, 0);
        vec4 facing = texelFetch(facings, surfel, 0);
        float nearness = cell / max(place.w, 1e-3 * cell);
        power.w += facing.w * solidAngle;
        aim.w += solidAngle;
        shape.xyz += facing.xyz * (solidAngle * nearness / min(dot(facing.xyz, way), -0.1));

        ChiaroSurface surface = chiaro_surface(place.xyz, facing.xyz, -way);
        surface.toEye = texelFetch(lookupOffsets, surfel, 0).xyz;
        vec3 radiance =
            reflected(texelFetch(paints, surfel, 0), surface, solidAngle * place.w * place.w);
        // The mean of the directions in a small square falls this far short of unit length.
        add(radiance * solidAngle, way * (1.0 - solidAngle / 12.0), nearness);
        vec3 glow = texelFetch(glows, surfel, 0).rgb;
        if (glow != vec3(0)) {
            add(glow * solidAngle, texelFetch(glowDirections, surfel, 0).xyz, nearness);
        }
#ifdef CHIARO_SKY
        add(texelFetch(skies, inProbe, 0).rgb * (facing.w * solidAngle),
            texelFetch(skyDirections, inProbe, 0).xyz, 0.0);
#endif
    }
    aim.xyz /= totalBrightness;
    shape /= vec4(vec3(aim.w), totalBrightness);
}
