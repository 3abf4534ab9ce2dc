// Every pass places its vertices here, so all of them agree on depth.
layout(location = 0) in vec3 meshPosition;
layout(location = 1) in vec3 meshNormal;
layout(location = 2) in vec4 meshTangent;
layout(location = 3) in vec4 meshUv;
layout(location = 4) in vec4 meshColor;

uniform mat4 toClip;
uniform vec3 eye;
uniform mat4 model;
uniform mat3 normalMatrix;

invariant gl_Position;
out vec3 position;
out vec3 fromEye;
centroid out vec3 normal;
out vec4 tangent;
out vec4 uv;
centroid out vec4 color;

#if LIGHTS_VERTICES
centroid out mat3 frontTerms; // ambient and indirect, diffuse and transmitted, specular
centroid out mat3 backTerms;

mat3 termsAt(ChiaroSurface surface) {
    ChiaroRadiance radiance = chiaro_shadeScene(objectMaterial(), surface);
    return mat3(radiance.ambient + radiance.indirect, radiance.diffuse + radiance.transmission,
                radiance.specular);
}
#endif

void main() {
    vec4 world = model * vec4(meshPosition, 1.0);
    gl_Position = toClip * world;
    position = world.xyz;
    normal = chiaro_unitOfAnyLength(normalMatrix * meshNormal);
    tangent = chiaro_transformTangent(model, meshTangent);
    uv = meshUv;
    color = meshColor;
    fromEye = position - eye;
#if LIGHTS_VERTICES
    ChiaroSurface surface = chiaro_surface(position, normal);
    frontTerms = termsAt(surface);
    backTerms = DOUBLE_SIDED ? termsAt(chiaro_side(surface, false)) : frontTerms;
#endif
}
