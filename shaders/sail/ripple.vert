#version 330 core
#include <attributes>  // TILE in games/sail/view/water_cache.py
#include "lib/corner.glsl"
#include "lib/shadow_space.glsl"
#include "sail/water_cache.glsl"

const float GLINT_SECONDS = 0.9;
const float EARLY = 1.0;  // seconds; a group's clock lags a little

out vec2 v_texel;  // from the map's north-west corner
out vec3 v_static_shadow;
out vec2 v_next_shadow;
flat out float v_explored;
flat out float v_time;
flat out vec2 v_lift;  // what exploring multiplies the water by, and adds to it

uniform float u_times[GROUPS];  // tiles take turns, so each group has its own clock

void main() {
    v_texel = (in_tile + strip_corner()) * float(TILE_TEXELS);
    vec2 ground = v_texel * TEXEL - u_half_extent;
    vec3 world = vec3(ground.x, 0.0, ground.y);
    ShadowCoordinates shadow = shadow_coordinates(world, world, vec3(0.0, 1.0, 0.0));
    v_static_shadow = shadow.now;
    v_next_shadow = shadow.next;
    v_time = u_times[int(in_group)];
    v_explored = step(in_explored_at, v_time + EARLY);
    float glint = clamp(1.0 - (v_time - in_explored_at) / GLINT_SECONDS, 0.0, 1.0);
    v_lift = vec2(UNEXPLORED, 0.0) + vec2(0.12, 0.04 + 0.12 * glint * glint) * v_explored;
    gl_Position = cache_position(in_tile, strip_corner());
}
