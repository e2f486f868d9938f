#version 330 core
#include <attributes>  // RAY in games/reef/view/shout.py

uniform float u_swell;  // from 0 to 1
uniform vec4 u_color;

// One ray, from beyond the screen's edge towards its middle. Lengths are in half screens.

out float v_depth;  // 1 at the edge
flat out vec4 v_color;

void main() {
    vec2 way = vec2(cos(in_angle), sin(in_angle));
    vec2 edge = way / max(abs(way.x), abs(way.y)) * 1.03;
    float aside = float(gl_VertexID - 1);  // the tip is the middle corner
    v_depth = abs(aside);
    v_color = u_color * u_swell;
    vec2 tip = edge * (1.0 - in_length * u_swell);
    gl_Position = vec4(mix(tip, edge + vec2(-way.y, way.x) * aside * in_width, v_depth), 0.0, 1.0);
}
