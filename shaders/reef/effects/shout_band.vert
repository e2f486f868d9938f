#version 330 core
#include <attributes>  // BAND in games/reef/view/shout.py
#include <frame>

uniform float u_swell;  // from 0 to 1
uniform float u_spent;  // likewise, but it never falls
uniform vec4 u_color;
uniform vec2 u_centre;

// A ring that fades inwards: round the screen's edges, or spreading from the formation.

out float v_depth;
flat out vec4 v_color;

void main() {
    float angle = float(gl_VertexID / 2) * 6.2831853 / SEGMENTS, outer = float(gl_VertexID % 2);
    vec2 way = vec2(cos(angle), sin(angle));
    vec2 edge = way / max(abs(way.x), abs(way.y)) * mix(0.9, 1.0, outer);
    float radius = 1.5 * u_spent * (2.0 - u_spent) * mix(0.94, 1.0, outer);
    vec2 wave = u_centre + way * radius * vec2(frame.resolution.y / frame.resolution.x, 0.72);
    v_depth = outer * mix(0.42 * u_swell, 0.45 * max(1.0 - 1.3 * u_spent, 0.0), in_is_wave);
    v_color = u_color;
    gl_Position = vec4(mix(edge, wave, in_is_wave), 0.0, 1.0);
}
