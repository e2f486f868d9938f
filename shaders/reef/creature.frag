#version 330 core
#include "lib/output.glsl"
#include "reef/vertex_lit.glsl"

void main() {
    output_color(vec4(detailed_color(), 1.0));
}
