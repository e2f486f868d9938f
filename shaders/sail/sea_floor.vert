#version 330 core
#include "lighting.glsl"

in vec3 in_position;
in vec3 in_normal;
in vec3 in_color;

out vec3 v_world;
out vec3 v_color;

void main() {
    v_world = in_position;
    v_color = in_color * (hemisphere_light(in_normal) + direct_light(in_normal));
    gl_Position = frame.view_projection * vec4(in_position, 1.0);
}
