#version 330 core
#include "aeolus/strand.glsl"
#include "engine/coast/texels.glsl"

const float HALF_WIDTH = 0.25;  // tiles: within the channel that `stain.frag` leaves

uniform sampler2D u_veil;  // as in mist.glsl

out vec4 v_place;  // its outline, and how far along a wave with the wind and against it
flat out vec4 v_state;  // bound, fraying, relit, and the foam's brightness
flat out vec2 v_lengths;
flat out float v_flows;  // 0 where it joins another, whose crests its own would cross

void main() {
    Strand strand = this_strand();
    // It tapers away into the haze, which lies under it.
    float width = HALF_WIDTH * smoothstep(0.5, 0.9, textureLod(u_veil, water_uv(strand.ground), 0.0).g);
    vec2 ground = strand.ground + meander(strand.ground, 0.0) * 1.4 + strand.aside * width * swelling(strand.ground);
    vec2 with = flow(in_winds.x), against = flow(in_winds.y);
    v_place = vec4(lane_place(strand, HALF_WIDTH), with.x - strand.along, against.x + strand.along);
    v_lengths = vec2(with.y, against.y);
    v_flows = float(strand.outward == vec2(0.0));
    v_state = vec4(strand.bound, strand.fraying, min(strand.relit, 1.0), 1.0 - 0.7 * strand.flicker);
#ifdef FINE
    gl_Position = frame.view_projection * vec4(ground.x, 0.02, ground.y, 1.0);
#else
    gl_Position = water_position(ground);
#endif
}
