#version 330 core
#include "lib/output.glsl"
#include "lib/shadow.glsl"

const vec3 CAUSTIC_LIGHT = vec3(0.36, 0.32, 0.2);

uniform sampler2D u_floor;     // alpha is 1 less the strength of the caustics
uniform sampler2D u_caustics;  // red is one frame, and green the next

in vec2 v_uv;
in vec2 v_caustic_uv;
flat in vec2 v_frames;
in vec3 v_light;
in vec3 v_haze;
#ifdef NEAR
uniform sampler2D u_sand;
in vec3 v_sand;
in vec3 v_shadow;
#endif

void main() {
    vec4 ground = texture(u_floor, v_uv);
    ground.a = 1.0 - ground.a;
#ifdef NEAR
    ground.rgb *= 1.0 + (texture(u_sand, v_sand.xy).rgb * 2.0 - 1.0) * v_sand.z;
    float sunlit = static_visibility(v_shadow, v_shadow.xy);
    ground *= mix(vec4(0.66, 0.72, 0.8, 0.0), vec4(1.0), sunlit);
#endif
    vec2 frames = texture(u_caustics, v_caustic_uv).rg;
    vec3 color = ground.rgb + CAUSTIC_LIGHT * (dot(frames, v_frames) * ground.a);
    output_color(vec4(color * v_light + v_haze, 1.0));
}
