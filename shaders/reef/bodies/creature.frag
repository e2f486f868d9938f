#version 330 core
#include "lib/output.glsl"

in vec3 v_color;

void main() {
    output_color(vec4(v_color, 1.0));
}
