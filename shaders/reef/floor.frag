#version 330 core
#include "lib/output.glsl"

const vec3 CAUSTIC_LIGHT = vec3(0.20, 0.29, 0.24);
const vec3 SHAFT_LIGHT = vec3(0.09, 0.19, 0.21);

uniform sampler2D u_floor;     // alpha is the fraction of sunlight that gets there
uniform sampler2D u_caustics;  // red is one frame, and green the next

in vec2 v_uv;
in vec2 v_caustic_uv;
in float v_clear;
flat in vec4 v_frame;
flat in vec3 v_fog_color;

// Two sets of slanting bands drift through each other, and fade down the screen.
float shafts() {
    vec2 screen = gl_FragCoord.xy * v_frame.xy;
    vec2 across = vec2(5.3, 8.9) * (screen.x + 0.33 * screen.y) + vec2(0.021, -0.034) * v_frame.w;
    vec2 waves = abs(fract(across) * 2.0 - 1.0);
    return waves.x * waves.y * screen.y;
}

void main() {
    vec4 ground = texture(u_floor, v_uv);
    vec2 frames = texture(u_caustics, v_caustic_uv).rg;
    vec3 color = ground.rgb + CAUSTIC_LIGHT * (mix(frames.r, frames.g, v_frame.z) * ground.a);
    output_color(vec4(mix(v_fog_color, color, v_clear) + SHAFT_LIGHT * shafts(), 1.0));
}
