// A spot light's cone. Angles are held as squared chords between unit vectors, 2 - 2 cos(angle):
// linear in the cosine, yet still exact for a cone so narrow that its cosine rounds to 1.
#ifndef CHIARO_SPOT_GLSL
#define CHIARO_SPOT_GLSL

#include "chiaro/detail/common.glsl"

// An edge past the largest squared chord, 4: nothing lies outside it.
#define CHIARO_NO_EDGE 8.0f

struct ChiaroCone {
    vec3 axis;       // unit length, the way the light travels
    float edge;      // squared chord of the cutoff
    float sharpness; // 1 / the penumbra's width in squared chords
    float exponent;
};

// 4 sin^2(angle / 2) for 0..pi, by Taylor series: a GPU's sin() has no relative accuracy near 0.
// The floor covers the rounding in two unit vectors that point the same way.
float chiaro_chordSquared(float angle) {
    float x = angle * angle;
    float series = 1.0f - x * (1.0f / 440.0f) * (1.0f - x * (1.0f / 624.0f));
    series = 1.0f - x * (1.0f / 168.0f) * (1.0f - x * (1.0f / 288.0f) * series);
    series = 1.0f - x * (1.0f / 24.0f) * (1.0f - x * (1.0f / 80.0f) * series);
    return max(x * series * series, 1e-12f);
}

// The cone of a light that shines every way.
ChiaroCone chiaro_openCone(vec3 axis) {
    ChiaroCone cone;
    cone.axis = axis;
    cone.edge = CHIARO_NO_EDGE;
    cone.sharpness = 1.0f;
    cone.exponent = 0.0f;
    return cone;
}

ChiaroCone chiaro_cone(ChiaroSpotLight light) {
    ChiaroCone cone = chiaro_openCone(chiaro_unitOfAnyLength(light.direction));
    if (light.cutoff < 3.141592f) {
        float core = chiaro_chordSquared(light.cutoff * (1.0f - light.penumbra));
        cone.edge = chiaro_chordSquared(light.cutoff);
        cone.sharpness = 1.0f / max(cone.edge - core, 1e-30f);
        cone.exponent = light.exponent;
    }
    return cone;
}

// The squared chord between a cone's axis and the ray from its apex to a point.
float chiaro_offAxis(vec3 axis, vec3 toLight) {
    return chiaro_lengthSquared(axis + toLight);
}

// `margin` is how far inside the edge a point lies, in squared chords.
float chiaro_penumbra(float margin, float sharpness) {
    float ramp = chiaro_saturate(margin * sharpness);
    return ramp * ramp;
}

float chiaro_coneFactor(ChiaroCone cone, float offAxis) {
    float factor = chiaro_penumbra(cone.edge - offAxis, cone.sharpness);
    if (cone.exponent > 0.0f) {
        factor *= chiaro_lobe(1.0f - 0.5f * offAxis, cone.exponent);
    }
    return factor;
}

float chiaro_coneFactor(ChiaroCone cone, vec3 toLight) {
    return chiaro_coneFactor(cone, chiaro_offAxis(cone.axis, toLight));
}

// The share of the light that leaves towards a point which sees it along the unit vector toLight.
float chiaro_coneFactor(ChiaroSpotLight light, vec3 toLight) {
    return chiaro_coneFactor(chiaro_cone(light), toLight);
}

#endif
