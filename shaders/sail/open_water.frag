#version 330 core
#include "lib/output.glsl"

// This runs for nearly every pixel. Uniforms come as flat inputs, which llvmpipe reads faster.

uniform sampler2D u_cache;

in vec2 v_uv;
in vec2 v_from_focus;
flat in float v_fog_start;
flat in vec3 v_light;
flat in vec3 v_fog_color;

void main() {
    float fog = smoothstep(0.0, 1.0, length(v_from_focus) - v_fog_start);
    output_color(vec4(mix(texture(u_cache, v_uv).rgb * v_light, v_fog_color, fog), 1.0));
}
