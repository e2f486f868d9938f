#include <frame>

// Slides a point down its sunbeam to the ground; depth is its height. The map's texels are then
// squares on the ground, like the pixel art, and a level surface cannot shadow itself.
vec3 shadow_space(vec3 world, vec4 bounds) {
    vec2 ground = world.xz - frame.to_sun.xz * (world.y / frame.to_sun.y);
    vec2 north_up = (ground - bounds.xy) * vec2(1.0, -1.0);  // keeps front faces anticlockwise
    return vec3(north_up * bounds.z + 0.5, (frame.shadow_heights.x - world.y) * frame.shadow_heights.y);
}

#ifdef FINE
const float SHADOW_FILTER_TEXELS = 3.0;
#else
const float SHADOW_FILTER_TEXELS = 1.5;
#endif

// Normal-offset bias: steps off a slope by as far as the filter reaches, which prevents acne.
vec3 shadow_lookup(vec3 world, vec3 normal, vec4 bounds) {
    float clearance = 0.03 + length(normal.xz) * bounds.w * SHADOW_FILTER_TEXELS;
    return shadow_space(world + normal * clearance, bounds);
}
