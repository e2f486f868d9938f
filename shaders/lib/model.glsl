#include "lib/lighting.glsl"

// What the two stages of the default material share. In `fast`, a material that defines PER_VERTEX
// is lit and fogged at its vertices, which is quicker, and looks the same where triangles are small.
// In `fine` it does there only what changes slowly: fog, cloud shadow and the fading of its texture.
#if defined(FINE) && defined(PER_VERTEX)
#undef PER_VERTEX
#define VERTEX_FOG
#endif

// PLAIN is for a mesh with no detail texture, emission, translucency or sway.

// Up to 1, emission takes the place of the light that falls on a surface. Any more blooms.
vec3 with_emission(vec3 light, float emission) {
    return mix(to_display(light), vec3(max(emission, 1.0)), min(emission, 1.0));
}
