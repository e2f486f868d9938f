#version 330 core
#include "lib/color.glsl"

const float BLOOM_STRENGTH = 0.9;
const float SHOULDER = 0.88;  // below this much light, colors are left exactly as they are

uniform sampler2D u_picture;
uniform sampler2D u_bloom;

in vec2 v_uv;

out vec4 f_color;

// Compresses the brightest channel, and scales the others with it so that the hue holds.
// Only what is far too bright turns towards white.
vec3 tone_mapped(vec3 light) {
    float peak = max(max(light.r, light.g), max(light.b, SHOULDER));
    float excess = peak - SHOULDER, room = 1.06 - SHOULDER;
    float compressed = SHOULDER + room * excess / (excess + room);
    float whiteness = 1.0 - 1.0 / (1.0 + 0.07 * max(peak - 1.2, 0.0));
    return mix(light * (compressed / peak), vec3(compressed), whiteness);
}

void main() {
    vec3 light = to_linear(texture(u_picture, v_uv).rgb);
#ifdef BLOOM
    light += texture(u_bloom, v_uv).rgb * BLOOM_STRENGTH;
#endif
    f_color = vec4(to_display(tone_mapped(light)), 1.0);
}
