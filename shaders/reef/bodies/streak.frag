#version 330 core
#include "lib/noise.glsl"
#include "lib/output.glsl"

in vec2 v_place;
flat in vec3 v_color;
in float v_opacity;

// A thread of froth, which breaks up towards its edges.
void main() {
    vec4 noise = noise_texel(v_place * vec2(14.0, 30.0));
    float core = max(1.0 - v_place.x * v_place.x, 0.0);
    float froth = smoothstep(0.55, 0.95, noise.z * 0.7 + noise.x * 0.3 + 0.25 * core) * core;
    output_color(vec4(v_color, 0.4) * (v_opacity * (0.7 * froth + 0.12 * core)));
}
