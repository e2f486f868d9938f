#version 330 core
#include "lib/output.glsl"

uniform sampler2D u_atlas;

in vec2 v_uv;
flat in vec4 v_light;
flat in vec3 v_haze;

// Its rim is left as dark as the atlas's filtering makes it, which outlines it.
void main() {
    vec4 picture = textureLod(u_atlas, v_uv, v_light.a);
#ifdef FINE
    float opacity = min(1.5 * picture.a, 1.0);
    if (opacity < 0.2) discard;
    output_color(vec4(picture.rgb * v_light.rgb * 1.1 + v_haze * opacity, opacity));
#else
    if (picture.a < 0.35) discard;
    output_color(vec4(picture.rgb * v_light.rgb * (1.7 - 0.6 * picture.a) + v_haze, 1.0));
#endif
}
