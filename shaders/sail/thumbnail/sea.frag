#version 330 core
#include "lib/output.glsl"

const float DIMMING = 0.28;  // of unexplored water; more than in the game, so that it shows

uniform sampler2D u_map;
uniform sampler2D u_explored;

in vec4 v_uvs;

void main() {
    vec4 map = texture(u_map, v_uvs.xy);
    float unexplored = map.a * (1.0 - texture(u_explored, v_uvs.zw).r);
    output_color(vec4(map.rgb * (1.0 - DIMMING * unexplored), 1.0));
}
