#version 330 core
#include "lib/model_vertex.glsl"

void main() {
    vec3 resting = resting_position();
    output_vertex(resting, resting + sway(), rotated(normalize(in_normal / in_scale)));
}
