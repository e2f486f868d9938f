#version 330 core
#include "lib/dither.glsl"
#include "lib/surface.glsl"
#include "sail/land/veil.glsl"

flat in float v_solidity;
in vec4 v_veil;
in vec4 v_from_eye;  // and how solid it is for being low

void main() {
#ifdef FINE
    vec3 color = lit_surface();  // it takes derivatives, which must come before a discard
#endif
    float left = min(unveiled(v_veil, v_from_eye.xyz), v_solidity);
    if (max(left, v_from_eye.w) <= dither(ivec2(gl_FragCoord.xy))) discard;
#ifndef FINE
    vec3 color = lit_surface();
#endif
    output_color(vec4(fogged(color), 1.0));
}
