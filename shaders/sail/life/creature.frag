#version 330 core
#include "lib/noise.glsl"
#include "lib/output.glsl"

uniform bool u_shadow;

flat in vec4 v_color;
flat in vec4 v_fog;
in float v_height;
flat in vec4 v_foam;
in vec3 v_local;

const float TEXELS_PER_UNIT = 2.3;

void main() {
    if (u_shadow) {
        output_color(v_color * clamp(v_height, 0.0, 1.0));
        return;
    }
    vec3 color = abs(v_height - 0.1) < v_foam.a ? v_foam.rgb : v_color.rgb;
#ifdef FINE
    // Nothing is blended in this layer, so a large creature fades texel by texel.
    vec3 texel = floor(v_local * TEXELS_PER_UNIT + 0.37);
    vec3 grain = hash(texel.xz + texel.y * 17.0 + 300.0);
    if (grain.x >= v_color.a) discard;
    output_color(vec4(mix(color * (0.96 + 0.08 * grain.y), v_fog.rgb, v_fog.a), 1.0));
#else
    // The water is already drawn, and shows through what is under it.
    float depth = max(-v_height, 0.0), wet = min(depth * 8.0, 1.0);
    color *= 1.0 - wet * vec3(0.16, 0.04, 0.0);
    float veil = v_foam.a > 0.0 ? 0.6 : 0.2;  // more for what leaps, so that a leap stands out
    float opacity = v_color.a / (1.0 + veil * wet + 0.06 * depth * depth);
    output_color(vec4(mix(color, v_fog.rgb, v_fog.a), 1.0) * opacity);
#endif
}
