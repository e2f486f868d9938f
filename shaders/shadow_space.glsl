#include "frame.glsl"

const float SHADOW_CEILING = 24.0;  // casters stand between -8 and this height
const float SHADOW_DEPTH = 32.0;

// Slides a point down its sunbeam to the ground; depth is its height. The map's texels are then
// squares on the ground, like the pixel art, and a level surface cannot shadow itself.
vec3 shadow_space(vec3 world, vec4 window) {
    vec2 ground = world.xz - frame.to_sun.xz * (world.y / frame.to_sun.y);
    vec2 north_up = (ground - window.xy) * vec2(1.0, -1.0);  // keeps front faces anticlockwise
    return vec3(north_up * window.z + 0.5, (SHADOW_CEILING - world.y) / SHADOW_DEPTH);
}

#ifdef FINE
const float SHADOW_FILTER_TEXELS = 3.0;
#else
const float SHADOW_FILTER_TEXELS = 1.5;
#endif

// Steps off a sloping surface by as far as the filter reaches, which is what prevents acne.
vec3 shadow_lookup(vec3 world, vec3 normal, vec4 window) {
    float clearance = 0.03 + length(normal.xz) * window.w * SHADOW_FILTER_TEXELS;
    return shadow_space(world + normal * clearance, window);
}
