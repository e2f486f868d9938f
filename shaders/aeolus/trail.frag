#version 330 core
#include "lib/output.glsl"

// Wind is two light threads in a twist. Water is a dark jet, which swells into drops.

in vec3 v_place;
flat in vec4 v_color;
flat in float v_of_wind;

void main() {
    float out_by = abs(v_place.y), wave = abs(sin(v_place.z * 3.1416));
    float nose = sqrt(clamp((1.0 - v_place.x) * 14.0, 0.0, 1.0));
    float twist = clamp((0.2 + 0.4 * v_place.x * v_place.x * nose - abs(out_by - wave * 0.48 * nose)) * 6.0, 0.0, 1.0);
    vec4 wind = vec4(mix(v_color.rgb, vec3(1.15, 1.1, 0.95), 0.3 + 0.7 * v_place.x), 1.0) * twist;
    float inside = (0.5 + 0.5 * wave) * nose - out_by;
    vec3 jet = mix(v_color.rgb * 0.55, mix(vec3(0.02, 0.18, 0.3), vec3(0.02, 0.06, 0.16), v_place.x), clamp((inside - 0.24) * 9.0, 0.0, 1.0));
    vec4 water = vec4(jet, 1.0) * clamp(inside * 8.0, 0.0, 1.0);
    output_color(mix(water, wind, v_of_wind) * clamp(v_place.x * 1.5 + 0.25, 0.0, 1.0));
}
