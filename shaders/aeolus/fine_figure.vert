#version 330 core
#include "aeolus/rig.glsl"
#include "aeolus/rim.glsl"
#include "lib/model_vertex.glsl"

void main() {
    Vertex vertex = rigged();
    vec3 resting = vertex.position, normal = vertex.normal;
    output_vertex(resting, resting + sway(), normal);
    v_albedo += 1.2 * in_tint * rim_light(resting, normal, in_color);
}
