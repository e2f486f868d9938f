#version 330 core
#include <attributes>  // RAY in games/reef/view/shout.py

uniform float u_swell;  // from 0 to 1
uniform vec4 u_color;
uniform vec2 u_centre;  // the formation that broke

// One ray, from beyond the screen's edge towards the formation. Lengths are in half screens.

out float v_depth;  // its opacity
flat out vec4 v_color;

void main() {
    vec2 way = vec2(cos(in_angle), sin(in_angle));
    vec2 edge = way / max(abs(way.x), abs(way.y)) * 1.03;
    float aside = float(gl_VertexID - 1);  // the tip is the middle corner
    v_depth = 0.15 + 0.6 * abs(aside);
    v_color = u_color * u_swell;
    vec2 tip = mix(edge, clamp(u_centre, -0.8, 0.8), in_length * u_swell);
    gl_Position = vec4(mix(tip, edge + vec2(-way.y, way.x) * aside * in_width, abs(aside)), 0.0, 1.0);
}
