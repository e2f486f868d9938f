#version 330 core
#include "aeolus/strand.glsl"

const vec3 GOLD = vec3(1.0, 0.78, 0.25);

out vec4 v_place;    // across from -1 to 1, then how far along each thread's streak
out vec4 v_threads;  // where each lies across the stream, and how far into a raw end
flat out vec4 v_color;
flat out vec4 v_streaks;  // 1 over the length of each, and their opacity

void main() {
    Strand strand = this_strand();
    float phase = (strand.ground.x + strand.ground.y) * 0.24;
    vec2 ground = strand.ground + meander(strand.ground, frame.time);
    ground += strand.aside * 0.27 * (0.5 + 0.5 * strand.bound) * (1.0 + 0.12 * sin(phase * 1.7 - frame.time * 2.0) + 0.35 * strand.raw);
    float height = HEIGHT + 0.3 * sin(phase * 1.2 + frame.time * 1.7);

    // Two threads show the wind for going with it, and the third for going against it.
    vec2 with = flow(in_winds.x), against = flow(in_winds.y);
    v_place = vec4(strand.side, with.x - strand.along, with.x + 0.45 - strand.along, against.x + strand.along);
    v_threads = vec4(vec3(0.42, -0.42, 0.0) + vec3(0.3, 0.3, 0.7) * sin(phase * vec3(1.0, 1.3, 0.8) + frame.time * 1.2 + vec3(0.0, 2.6, 4.4)), strand.raw);
    v_streaks = vec4(1.0 / with.y, 1.0 / with.y, 1.0 / against.y, step(0.99, in_presence) * strand.bound * (1.0 - strand.fraying));
    vec3 color = mix(mix(GOLD, vec3(1.0, 0.2, 0.14), strand.fraying), vec3(1.0), min(strand.relit, 1.0));
    v_color = vec4(color, in_presence * in_presence * mix(0.45, 1.0, strand.bound) * (1.0 + 0.5 * strand.fraying - 0.8 * strand.flicker));
    gl_Position = frame.view_projection * vec4(ground.x, height, ground.y, 1.0);
}
