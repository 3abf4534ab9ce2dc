// One of Chiaro's debug views.
#include "chiaro/debug.glsl"

uniform int debugView;
uniform int debugLight;

out vec4 result;

void main() {
    ChiaroMaterial material = painted(objectMaterial(), paintHere());
    ChiaroSurface surface = surfaceHere();
    cutOut(alphaHere());

    if (UNLIT) {
        bool glows = debugView == CHIARO_DEBUG_EMISSION;
        result = vec4(glows ? material.diffuse + material.emission : vec3(0.0), 1.0);
    } else {
        result = vec4(chiaro_debugColor(debugView, debugLight, material, surface), 1.0);
    }
}
