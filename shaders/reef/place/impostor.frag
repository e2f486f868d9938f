#version 330 core
#include "lib/output.glsl"

uniform sampler2D u_atlas;

in vec2 v_uv;
flat in vec4 v_dark;
flat in vec4 v_light;

void main() {
    vec4 picture = textureLod(u_atlas, v_uv, v_dark.a);
    output_color(vec4(v_dark.rgb * picture.a + v_light.rgb * picture.r, picture.a) * v_light.a);
}
