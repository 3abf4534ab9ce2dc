// The material of the object being drawn.
#include "chiaro/lighting.glsl"

layout(std140) uniform MaterialBlock {
    ChiaroMaterial storedMaterial;
};

// With these constants, the compiler drops the code that the material does not need.
ChiaroMaterial objectMaterial() {
    ChiaroMaterial material = storedMaterial;
    material.model = MODEL;
    material.transmission = TRANSMITS ? material.transmission : vec3(0.0);
    return material;
}
