#version 330 core
#include "aeolus/strand.glsl"
#include "engine/coast/texels.glsl"

out vec2 v_ground;
out vec4 v_place;  // across from -1 to 1, how far along a wave with the wind and against it, and raw
flat out vec4 v_state;  // bound, fraying, relit, and the foam's brightness
flat out vec2 v_lengths;

void main() {
    Strand strand = this_strand();
    v_ground = strand.ground + meander(strand.ground, 0.0) + strand.aside * 0.42;
    vec2 with = flow(in_winds.x), against = flow(in_winds.y);
    v_place = vec4(strand.side, with.x - strand.along, against.x + strand.along, strand.raw);
    v_lengths = vec2(with.y, against.y);
    v_state = vec4(strand.bound, strand.fraying, min(strand.relit, 1.0), 1.0 - 0.7 * strand.flicker);
    gl_Position = water_position(v_ground);
}
