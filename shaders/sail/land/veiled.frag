#version 330 core
#include "lib/surface.glsl"
#include "sail/land/veil.glsl"

uniform vec3 u_veil;  // the boat's x and z, and the height below which nothing dissolves

// A 4x4 ordered dither, from 0 up to 1.
float dither(ivec2 pixel) {
    int mixed = pixel.x ^ pixel.y;
    return float((mixed & 1) * 8 + (pixel.y & 1) * 4 + (mixed & 2) + (pixel.y & 2) / 2) / 16.0;
}

void main() {
#ifdef FINE
    vec3 color = lit_surface();  // it takes derivatives, which must come before a discard
#endif
    float lowest = mix(u_veil.z, min(u_veil.z, MAST), v_is_landmark);
    float left = max(unveiled(v_world, u_veil.xy), 1.0 - smoothstep(0.0, 0.4, v_world.y - lowest));
    // The water's mirror looks from below, and shows it whole.
    if (frame.eye.y > 0.0 && left <= dither(ivec2(gl_FragCoord.xy))) discard;
#ifndef FINE
    vec3 color = lit_surface();
#endif
    output_color(vec4(fogged(color), 1.0));
}
