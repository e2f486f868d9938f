#version 330 core
#include "lib/output.glsl"

// Wind is a white-hot ball with a gold tail. Water is a black one, with a teal skin and a dark wake.

in vec3 v_place;
flat in vec4 v_color;
flat in vec2 v_state;

void main() {
    float ball = (1.0 - length(v_place.xy)) * v_state.y, along = v_place.z;
    float width = (0.2 + 0.5 * along * along) * (0.6 + 0.4 * v_state.y);
    float inside = max(ball, min(width - abs(v_place.y), v_place.x));
    float core = clamp(max(ball - 0.25, inside - 0.3) * 9.0, 0.0, 1.0);
    vec3 wind = mix(v_color.rgb * mix(vec3(1.1, 0.72, 0.4), vec3(1.25), along), vec3(2.0, 1.8, 1.3), core);
    vec3 water = mix(v_color.rgb * (0.5 + 0.7 * along), vec3(0.02, 0.06, 0.16), clamp(inside * 9.0 - 1.7, 0.0, 1.0));
    output_color(vec4(mix(water, wind, v_state.x), 1.0) * clamp(inside * 8.0, 0.0, 1.0));
}
