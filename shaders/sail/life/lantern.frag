#version 330 core
#include "lib/output.glsl"

in vec2 v_place;
flat in vec3 v_paper;
flat in float v_side;
flat in float v_flame;
flat in float v_clear;

const float TEXELS = 5.0;  // in a radius

void main() {
    // From above it is round. From the side it is taller, and narrows to a flat mouth.
    vec2 texel = (floor(v_place * TEXELS) + 0.5) / TEXELS;
    vec2 shape = texel / vec2(1.0 + v_side * (0.16 * texel.y - 0.1), 1.0 + 0.3 * v_side);
    float inside = step(length(shape), 1.0) * step(-1.0, texel.y);
    float heat = (1.0 - smoothstep(0.1, 1.05, length(shape + vec2(0.0, 0.4 * v_side)))) * v_flame;
    vec3 paper = mix(v_paper * 1.1, vec3(1.6, 1.5, 0.95), heat);
#ifdef FINE
    paper *= 1.0 + 0.9 * heat;  // to bloom, and stay bright under the tone map
#endif
    float halo = 1.0 - smoothstep(0.3, HALO, length(v_place));
    vec4 glow = vec4(1.0, 0.62, 0.2, 0.45) * halo * halo * 0.85 * v_flame;
    output_color(mix(glow, vec4(paper, 1.0), inside) * v_clear);
}
