#version 330 core
#include "aeolus/strand.glsl"

uniform float u_height;

out vec2 v_place;  // across from -1 to 1, and along in chevrons
flat out float v_point;  // how sharp they are: the more the wind helps, the sharper

void main() {
    Strand strand = this_strand();
    vec2 ground = strand.ground + strand.aside * 0.17;
    v_place = vec2(strand.side, (strand.along - flow(in_winds.x).x * 0.5) * 2.0);
    v_point = 0.45 * max(in_winds.x, 0.0);
    gl_Position = frame.view_projection * vec4(ground.x, u_height, ground.y, 1.0);
}
