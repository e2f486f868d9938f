#version 330 core
#include "aeolus/rim.glsl"
#include "lib/model_vertex.glsl"

void main() {
    vec3 resting = resting_position(), normal = rotated(normalize(in_normal / in_scale));
    output_vertex(resting, resting + sway(), normal);
    v_albedo += 1.2 * in_tint * rim_light(resting, normal, in_color);
}
