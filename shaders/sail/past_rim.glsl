#include "sail/water_cache.glsl"

// How far outside the map a point lies; negative inside.
float past_rim(vec2 point) {
    vec2 past = abs(point) - u_half_extent;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0);
}
