// The picture: linear colour and alpha.
#if LIGHTS_VERTICES
centroid in mat3 frontTerms;
centroid in mat3 backTerms;
#endif

out vec4 result;

void main() {
    Paint paint = paintHere();
    ChiaroMaterial material = painted(objectMaterial(), paint);
    ChiaroSurface surface = surfaceHere();
    float alpha = alphaHere();
    cutOut(alpha);

    ChiaroRadiance radiance = chiaro_radiance();
#if LIGHTS_VERTICES
    mat3 terms = gl_FrontFacing ? frontTerms : backTerms;
    radiance.ambient = terms[0];
    radiance.diffuse = terms[1];
    radiance.specular = terms[2];
    radiance = painted(radiance, storedMaterial, paint);
#else
    if (UNLIT) {
        radiance.diffuse = material.diffuse;
    } else {
        radiance = chiaro_shadeScene(material, surface);
    }
#endif
    result = vec4(chiaro_color(material, radiance), alpha);
}
