#version 330 core
#include "lib/output.glsl"
#include <frame>

uniform sampler2D u_sky;  // red: how deep the sky's color is; green: cloud

in vec2 v_uv;

void main() {
    vec2 texel = texture(u_sky, v_uv).rg;
    vec3 zenith = frame.fog_color * frame.fog_color * vec3(0.62, 0.82, 1.0) + vec3(0.0, 0.06, 0.2);
    output_color(vec4(mix(mix(frame.fog_color, zenith, texel.r), vec3(1.0, 0.99, 0.96), texel.g), 1.0));
}
