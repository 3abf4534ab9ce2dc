// What the bounce light's probes see.
#include "chiaro/capture.glsl"

in vec3 position;

void main() {
    chiaro_capture(painted(objectMaterial(), paintHere()), position);
    cutOut(alphaHere());
}
