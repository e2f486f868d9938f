#version 330 core
#include "engine/coast/texels.glsl"
#include "lib/output.glsl"
#ifdef HIDDEN
#include <cover>
#endif

// In `fast` this runs for nearly every pixel, and all the work has been done for each texel.

uniform sampler2D u_shaded;
uniform float u_exposure;

in vec2 v_place;

void main() {
#if defined(HIDDEN) && defined(FINE)
    vec3 color = cover_color(v_place);
#elif defined(HIDDEN)
    vec3 color = cover_color((floor(v_place / TEXEL) + 0.5) * TEXEL);
#else
    vec3 color = textureLod(u_shaded, v_place, 0.0).rgb;
#endif
    output_color(vec4(color * u_exposure, 1.0));
}
