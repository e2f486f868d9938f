#version 330 core
#include "lib/output.glsl"

// A hard crest with a toothed back, which breaks up as it spreads.

in vec2 v_place;
flat in vec4 v_color;
flat in float v_spent;

void main() {
    float teeth = abs(fract(v_place.y * 61.0) - 0.5) * 0.7 + abs(fract(v_place.y * 23.0) - 0.5) + abs(fract(v_place.y * 7.0) - 0.5);
    float back = 1.3 - teeth - 1.9 * v_spent * v_spent - v_place.x;
    vec3 tone = mix(vec3(0.4, 0.75, 0.88) * 0.6, vec3(1.3, 1.12, 1.05), step(0.85 - 0.6 * v_spent, back));
    float cover = clamp(min(back, v_place.x + 1.0 - teeth * 0.4) * 9.0, 0.0, 1.0);
    output_color(v_color * vec4(tone, min(0.3 + tone.r, 1.0)) * cover);
}
