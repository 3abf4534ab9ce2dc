// How a receiver is moved so that it does not shadow itself. Private. Casters are drawn pushed back
// by their own slope, which clears any plane with no need of a normal.
#ifndef CHIARO_DETAIL_SHADOWS_BIAS_GLSL
#define CHIARO_DETAIL_SHADOWS_BIAS_GLSL

#include "chiaro/detail/common.glsl"

// In texels.
#define CHIARO_RECEIVER_BIAS 0.25f

// In texels: how far a receiver may move towards a sun, in place of along its normal; and how
// near a caster must be to count as touching it.
#define CHIARO_MOST_RISE 2.0f
#define CHIARO_CONTACT_GAP 8.0f

// The error of a stored depth: six units in the last place of a float below 1.
#define CHIARO_DEPTH_ROUNDING 3.6e-7f

// In world units, as is the texel's size.
float chiaro_receiverBias(float texelSize, float rounding) {
    return CHIARO_RECEIVER_BIAS * texelSize + rounding;
}

// In texels along the normal. At a convex edge the filter reaches the next face, which may face the
// light and so have no slope to be pushed back by.
float chiaro_normalOffset(float blur) {
    return 0.8f + min(blur, 0.5f);
}

#endif
