// Light from the sky and from bounces.
#ifndef CHIARO_INDIRECT_GLSL
#define CHIARO_INDIRECT_GLSL

#endif
