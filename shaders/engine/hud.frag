#version 330 core

uniform sampler2D u_atlas;  // premultiplied

in vec2 v_texel;
flat in vec4 v_color;

out vec4 f_color;

void main() {
    f_color = texelFetch(u_atlas, ivec2(v_texel), 0) * v_color;
}
