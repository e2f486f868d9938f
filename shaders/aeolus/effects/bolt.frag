#version 330 core
#include "lib/output.glsl"

in float v_across;
flat in float v_brightness;

void main() {
    float inside = max(1.0 - abs(v_across), 0.0), core = clamp((inside - 0.62) * 8.0, 0.0, 1.0);
    output_color(mix(vec4(0.4, 0.45, 0.95, 0.3) * inside, vec4(1.7, 1.7, 1.9, 1.0), core) * v_brightness);
}
