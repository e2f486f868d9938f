#version 330 core
#include "lib/output.glsl"

// This runs for nearly every pixel. Uniforms come as flat inputs, which llvmpipe reads faster.

#include <frame>
uniform sampler2D u_cache;
uniform sampler2D u_refraction;

in vec2 v_uv;
in vec2 v_from_focus;
flat in float v_fog_start;
flat in vec3 v_light;
flat in vec3 v_fog_color;

void main() {
    float fog = smoothstep(0.0, 1.0, length(v_from_focus) - v_fog_start);
    vec3 color = texture(u_cache, v_uv).rgb * v_light;
#ifdef HAS_REFRACTION
    vec4 under = texture(u_refraction, gl_FragCoord.xy / frame.resolution);
    color = mix(color, under.rgb, 0.55 * under.a);
#endif
    output_color(vec4(mix(color, v_fog_color, fog), 1.0));
}
