#include "lib/lighting.glsl"
#include "sail/water_cache.glsl"

const float RIM_FOG = 1.75;

// How far outside the map a point lies; negative inside.
float past_rim(vec2 point) {
    vec2 past = abs(point) - u_half_extent;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0);
}

// In place of lib/fog.glsl. It thickens towards the rim, so the map never ends in a sharp horizon.
float fog_at(vec3 world) {
    return distance_fog(world, mix(1.0, RIM_FOG, smoothstep(-RIM_MIST, 0.0, past_rim(world.xz))));
}
