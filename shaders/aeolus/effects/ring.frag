#version 330 core
#include "lib/output.glsl"

in float v_across;
flat in vec4 v_color;

void main() {
    output_color(v_color * clamp(min((v_across + 1.0) * 4.0, (1.0 - v_across) * 0.7), 0.0, 1.0));
}
