#version 330 core
#include "lib/output.glsl"

// A road that is only planned: bright dashes on a dark band, which shows over sea and mist alike.

in vec2 v_place;
flat in float v_point;

void main() {
    float out_by = abs(v_place.x), along = abs(fract(v_place.y + out_by * v_point) - 0.5);
    float dash = clamp((0.3 - along) * 22.0, 0.0, 1.0) * clamp((0.68 - out_by) * 8.0, 0.0, 1.0);
    vec4 color = mix(vec4(0.01, 0.13, 0.12, 0.68), vec4(0.66, 1.0, 0.76, 1.0), dash);
    output_color(color * clamp((1.0 - out_by) * 8.0, 0.0, 1.0));
}
