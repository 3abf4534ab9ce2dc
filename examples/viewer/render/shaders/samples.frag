// All that shading starts from, for samples.cpp to read back.
uniform int objectIndex;

layout(location = 0) out vec4 positionAndSize;
layout(location = 1) out vec4 normalAndSpread;
layout(location = 2) out vec4 identity;
layout(location = 3) out vec4 baseAndOcclusion;
layout(location = 4) out vec4 specularAndMetallic;
layout(location = 5) out vec4 emissionAndRoughness;
layout(location = 6) out vec4 geometricNormal;
layout(location = 7) out vec4 facet;

void main() {
    Paint paint = paintHere();
    ChiaroSurface surface = surfaceHere();
    cutOut(alphaHere());

    positionAndSize = vec4(surface.position, surface.pixelSize);
    normalAndSpread = vec4(surface.normal, surface.normalSpread);
    geometricNormal = vec4(surface.geometricNormal, 0.0);
    facet = vec4(surface.facetTilt, surface.facetSize, 0.0, 0.0);
    // A float holds 24 bits, so the triangle goes in two halves.
    identity = vec4(objectIndex + 1, gl_PrimitiveID >> 16, gl_PrimitiveID & 0xffff, gl_FrontFacing);
    baseAndOcclusion = vec4(paint.base, paint.occlusion);
    specularAndMetallic = vec4(paint.specular, paint.metallic);
    emissionAndRoughness = vec4(paint.emission, paint.roughness);
}
