#version 330 core
#include "lib/output.glsl"

in vec4 v_color;

void main() {
    output_color(v_color);
}
