#version 330 core
#include "lib/noise.glsl"
#include "lib/output.glsl"

flat in vec4 v_color;
flat in vec4 v_fog;
in float v_height;
in vec3 v_local;

const float TEXELS_PER_UNIT = 2.3;

void main() {
#ifdef FINE
    // Nothing is blended in this layer, so a creature fades texel by texel.
    vec3 texel = floor(v_local * TEXELS_PER_UNIT + 0.37);
    vec3 grain = hash(texel.xz + texel.y * 17.0 + 300.0);
    if (grain.x > v_color.a) discard;
    output_color(vec4(mix(v_color.rgb * (0.96 + 0.08 * grain.y), v_fog.rgb, v_fog.a), 1.0));
#else
    // The water is already drawn, and shows through what is under it.
    float depth = max(-v_height, 0.0), wet = min(depth * 8.0, 1.0);
    vec3 color = v_color.rgb * (1.0 - wet * vec3(0.14, 0.04, 0.0));
    float opacity = v_color.a / (1.0 + 0.06 * wet + 0.09 * depth * depth);
    output_color(vec4(mix(color, v_fog.rgb, v_fog.a), 1.0) * opacity);
#endif
}
