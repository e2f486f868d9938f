#version 330 core
#include "corner.glsl"
#include "shadow_space.glsl"
#include "sail/chart.glsl"

const float GLINT_SECONDS = 0.9;
const float EARLY = 1.0;  // seconds; a group's clock lags a little

in vec2 in_tile;  // column, row
in float in_explored_at;  // far in the future for an unexplored tile
in float in_group;

out vec2 v_texel;  // from the map's north-west corner
out vec3 v_still_shadow;
flat out float v_explored;
flat out float v_time;
flat out vec2 v_lift;  // what exploring multiplies the water by, and adds to it

uniform float u_times[6];  // tiles take turns, so each group has its own clock

void main() {
    v_texel = (in_tile + strip_corner()) * float(TILE_TEXELS);
    vec2 ground = v_texel * TEXEL - frame.half_extent;
    v_still_shadow = shadow_space(vec3(ground.x, 0.0, ground.y), frame.still_shadow_window);
    v_time = u_times[int(in_group)];
    v_explored = step(in_explored_at, v_time + EARLY);
    float glint = clamp(1.0 - (v_time - in_explored_at) / GLINT_SECONDS, 0.0, 1.0);
    v_lift = vec2(0.95, 0.0) + vec2(0.12, 0.04 + 0.12 * glint * glint) * v_explored;
    gl_Position = chart_position(in_tile, strip_corner());
}
