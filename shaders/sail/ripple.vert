#version 330 core
#include "corner.glsl"
#include "shadow_space.glsl"
#include "sail/chart.glsl"

in vec2 in_tile;  // column, row
in float in_explored;
in float in_group;

out vec2 v_texel;  // from the map's north-west corner
out vec3 v_still_shadow;
flat out float v_explored;
flat out float v_time;

uniform float u_times[6];  // tiles take turns, so each group has its own clock

void main() {
    v_texel = (in_tile + strip_corner()) * float(TILE_TEXELS);
    vec2 ground = v_texel * TEXEL - frame.half_extent;
    v_still_shadow = shadow_space(vec3(ground.x, 0.0, ground.y), frame.still_shadow_window);
    v_explored = in_explored;
    v_time = u_times[int(in_group)];
    gl_Position = chart_position(in_tile, strip_corner());
}
