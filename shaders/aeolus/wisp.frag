#version 330 core
#include "lib/output.glsl"

in vec2 v_place;
flat in float v_opacity;

// An arrowhead with a fading tail.
void main() {
    float out_by = abs(v_place.y);
    float tail = clamp((0.3 * v_place.x - out_by) * 7.0, 0.0, 1.0) * v_place.x * step(v_place.x, 0.95);
    float head = clamp(1.5 - abs(v_place.x - 0.95 + out_by * 0.17) * 42.0, 0.0, 1.0) * (1.0 - out_by * out_by);
    output_color(vec4(0.92, 0.98, 1.0, 1.0) * max(tail, head) * v_opacity);
}
