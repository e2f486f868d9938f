#version 330 core
#include "aeolus/sea/mist_color.glsl"
#include "lib/output.glsl"

uniform sampler2D u_billows;  // as games/aeolus/view/billows.py has them
uniform float u_exposure = 1.0;

in vec3 v_place;
flat in float v_depth;

void main() {
    vec2 billow = textureLod(u_billows, v_place.xy, 0.0).rg;
    // Those further in are dimmer, and their feet melt, so that they belong to the deck.
    float tone = mix(billow.r, billow.r * 0.56 + 0.12, v_depth);
    float risen = clamp(2.6 - 3.0 * v_place.z, 0.0, 1.0);
    float opacity = clamp((billow.g - 0.5) / max(fwidth(billow.g), 1e-3) + 0.5, 0.0, 1.0) * mix(1.0, risen, v_depth);
#ifdef STANDING
    output_color(vec4(mist_color(tone) * u_exposure, 1.0) * opacity);
#else
    f_color = vec4(tone, 0.0, 0.0, 1.0) * opacity;
#endif
}
