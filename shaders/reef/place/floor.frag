#version 330 core
#include "lib/output.glsl"
#include "lib/shadow.glsl"

const vec3 CAUSTIC_LIGHT = vec3(0.19, 0.18, 0.13);

uniform sampler2D u_floor;     // alpha is the strength of the caustics
uniform sampler2D u_caustics;  // red is one frame, and green the next

in vec2 v_uv;
in vec2 v_caustic_uv;
flat in vec4 v_frame;
#ifndef NEAR
in float v_clear;
#else
uniform sampler2D u_sand;
in vec3 v_light;
in vec3 v_haze;
in vec3 v_sand;
in vec3 v_shadow;
#endif

void main() {
    vec4 ground = texture(u_floor, v_uv);
#ifdef NEAR
    ground.rgb *= 1.0 + (texture(u_sand, v_sand.xy).rgb * 2.0 - 1.0) * v_sand.z;
    float sunlit = static_visibility(v_shadow, v_shadow.xy);
    ground *= mix(vec4(0.66, 0.72, 0.8, 0.0), vec4(1.0), sunlit);
#endif
    vec2 frames = texture(u_caustics, v_caustic_uv).rg;
    vec3 color = ground.rgb + CAUSTIC_LIGHT * (mix(frames.r, frames.g, v_frame.w) * ground.a);
#ifdef NEAR
    output_color(vec4(color * v_light + v_haze, 1.0));
#else
    output_color(vec4(mix(v_frame.rgb, color, v_clear), 1.0));
#endif
}
