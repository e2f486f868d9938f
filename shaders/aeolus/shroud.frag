#version 330 core

uniform sampler2D u_clouds;

in vec2 v_cloud;
flat in vec3 v_light;

out vec4 f_color;

void main() {
    f_color = vec4(texture(u_clouds, v_cloud).rgb * v_light, 1.0);
}
