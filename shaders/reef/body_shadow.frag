#version 330 core
#include "lib/output.glsl"

void main() {
    output_color(vec4(0.0, 0.015, 0.05, 0.26));
}
