#include "lib/lighting.glsl"

const float DEEP_FOG_TOP = 1.0;      // heights, where the plain is 0
const float DEEP_FOG_BOTTOM = -15.0;

// Thicker with depth, and with distance from what the camera looks at.
float water_fog(vec3 world) {
    float deep = smoothstep(0.0, 1.0, (DEEP_FOG_TOP - world.y) / (DEEP_FOG_TOP - DEEP_FOG_BOTTOM));
    return 1.0 - (1.0 - 0.6 * deep) * (1.0 - 0.86 * distance_fog(world, 1.0));
}

// Murky water hides detail sooner than air does, and at any angle.
float detail_strength(vec3 world, float texel_size) {
    return smoothstep(0.5, 1.5, texel_size * frame.pixels_per_unit / distance(frame.eye, world));
}
