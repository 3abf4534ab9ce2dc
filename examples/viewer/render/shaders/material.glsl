// The material of the object being drawn.
#include "chiaro/lighting.glsl"

layout(std140) uniform MaterialBlock {
    ChiaroMaterial storedMaterial;
};

// MODEL is a constant, so the compiler drops the other models' code.
ChiaroMaterial objectMaterial() {
    ChiaroMaterial material = storedMaterial;
    material.model = MODEL;
    return material;
}
