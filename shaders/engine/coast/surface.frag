#version 330 core
#include "engine/coast/texels.glsl"
#include "lib/output.glsl"
#include "lib/texels.glsl"
#include "lib/water_views.glsl"

// The water of `fine`: its shaded texels, and what it mirrors.

const float REFLECTANCE = 0.3;  // far more than the truth, or nothing would show from above

uniform sampler2D u_shaded;
uniform float u_exposure;

in vec2 v_place;

void main() {
    vec2 ground = crisp(v_place / TEXEL, fwidth(v_place) / TEXEL) * TEXEL;
    vec4 water = textureLod(u_shaded, water_uv(ground), 0.0);
    vec3 color = to_linear(water.rgb);
#ifdef HAS_REFLECTION
    // The texels already have the sky in them, so only the mirror's difference from it is added.
    float sway = abs(fract(ground.y * 0.55 + ground.x * 0.06 + frame.time * 0.5) - 0.5) - 0.25;
    vec3 mirrored = reflection(vec2(sway * 0.13, 0.0), UP, UP) - to_linear(frame.fog_color);
    color = max(color + mirrored * water.a * REFLECTANCE, color * 0.45);
#endif
    // What is all but white is a glint of the sun, and blooms.
    color *= 1.0 + 28.0 * max(water.r - 0.94, 0.0);
    output_color(vec4(to_display(color) * u_exposure, 1.0));
}
