#version 330 core
#include "lib/output.glsl"

uniform sampler2D u_clouds;

in vec2 v_cloud;
flat in vec3 v_light;

void main() {
    output_color(vec4(texture(u_clouds, v_cloud).rgb * v_light, 1.0));
}
