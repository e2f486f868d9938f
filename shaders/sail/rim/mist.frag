#version 330 core
#include "lib/output.glsl"

uniform sampler2D u_grain;

in vec2 v_texel;
in float v_above_sea;
flat in vec4 v_color;
flat in vec4 v_puff;

// A lumpy ball of whole texels, shaded underneath, which breaks up into spray as it ages.
void main() {
    vec2 texel = floor(v_texel) + 0.5, place = texel / max(v_puff.xy, 0.5);
    float age = v_puff.z;
    vec4 grain = texture(u_grain, (texel + v_puff.w * vec2(1.0, 3.0)) / GRAIN_TEXELS);
    float body = 0.35 - dot(place, place) + grain.g * 0.6 - age * age * (2.0 * grain.b - 0.4);
    float opacity = body > 0.0 && v_above_sea > 0.0 ? v_color.a * min(0.7, 1.6 * (1.0 - age)) : 0.0;
    vec3 shade = place.y + grain.g < 0.25 ? vec3(0.82, 0.89, 0.97) : vec3(1.0);
    output_color(vec4(v_color.rgb * shade, 1.0) * opacity * (body > 0.16 ? 1.0 : 0.5));
}
