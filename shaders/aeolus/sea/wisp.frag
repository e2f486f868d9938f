#version 330 core
#include "lib/output.glsl"

in float v_across;
flat in float v_opacity;

void main() {
    output_color(vec4(0.92, 0.98, 1.0, 1.0) * max(1.0 - v_across * v_across, 0.0) * v_opacity);
}
