#version 330 core
#include "lib/output.glsl"

in float v_across;
flat in vec3 v_color;
in float v_opacity;

void main() {
    output_color(vec4(v_color, 0.7) * (v_opacity * clamp(1.6 * (1.0 - v_across * v_across), 0.0, 1.0)));
}
