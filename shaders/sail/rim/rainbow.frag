#version 330 core
#include "lib/output.glsl"
#include "sail/rim/depths.glsl"

in vec2 v_place;
in float v_above_sea;
in float v_opacity;
flat in float v_radius;

// Six bands of whole texels, from red on the outside to violet.
void main() {
    float band = floor(v_radius - length((floor(v_place / RIM_TEXEL) + 0.5) * RIM_TEXEL));
    float hue = band * (0.72 + 0.045 * band);
    vec3 color = clamp(abs(mod(hue + vec3(0.0, 4.0, 2.0), 6.0) - 3.0) - 0.7, 0.38, 1.0);
    bool shows = band >= 0.0 && band < 6.0 && v_above_sea > 0.0;
    output_color(vec4(color, 0.7) * (shows ? v_opacity : 0.0));
}
