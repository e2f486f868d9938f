#version 330 core
#include "aeolus/strand.glsl"

const vec3 GOLD = vec3(1.0, 0.76, 0.2);
const float HALF_WIDTH = 0.22;  // tiles

uniform float u_strength;

out vec4 v_place;   // across it and across the stream that it joins, then along a chevron and a streak
out vec2 v_thread;  // where it lies across the stream, and how far into a curl
flat out vec4 v_color;
flat out vec3 v_flow;  // how swept the chevrons are, 1 over the length of a streak, and their opacity

#ifdef CURLED
// A raw end narrows, and winds in on itself.
void curl(inout Strand strand) {
    float is_first = in_endings.x, t = strand.raw, hand = sign(sin(in_bend.x * 1.3 + in_bend.y * 0.7) + 0.01);
    vec2 root = mix(in_start, in_end, is_first), way = normalize(in_bend - root), left = vec2(-way.y, way.x) * hand;
    float straight = min(t / 0.1875, 1.0), wound = max(t - 0.1875, 0.0) / 0.8125, turn = wound * 7.6;
    vec2 spoke = way * sin(turn) - left * cos(turn);
    strand.ground = mix(root, in_bend + way * 0.1 * TILE, straight) + (left + spoke * (1.0 - 0.72 * wound)) * 0.24 * TILE;
    strand.aside = -spoke * hand * (1.0 - 2.0 * is_first) * strand.side * TILE * mix(1.0, 0.5 - 0.38 * wound, straight);
    strand.along = mix(t * 3.0, 1.0 - t * 3.0, is_first);
}
#endif

void main() {
    Strand strand = this_strand();
#ifdef CURLED
    curl(strand);
#endif
    float phase = (strand.ground.x + strand.ground.y) * 0.24;
    float width = HALF_WIDTH * (0.5 + 0.5 * strand.bound) * (1.0 + 0.16 * sin(phase * 1.3 - frame.time * 2.0));
    vec2 ground = strand.ground + strand.aside * width;
    float joined = strand.outward == vec2(0.0) ? 9.0 : dot(ground - in_bend, strand.outward) / (width * TILE);
    ground += meander(strand.ground, frame.time);

    // The chevrons show the wind for going with it, and the thread's streaks for going against it.
    vec2 with = flow(in_winds.x), against = flow(in_winds.y);
    v_place = vec4(strand.side, joined, with.x - strand.along, against.x + strand.along);
    // Which side is which must not depend on the way that a strand runs.
    float hand = clamp(dot(strand.aside * strand.side, vec2(-1.0, 1.0)) / TILE, -1.0, 1.0);
    v_thread = vec2(0.72 * hand * sin(phase * 1.25 + frame.time * 1.2), strand.raw);
    v_flow = vec3(0.1 + 0.22 * with.y, 1.0 / against.y, step(0.99, in_presence) * strand.bound * (1.0 - strand.fraying));
    vec3 color = mix(mix(GOLD, vec3(1.0, 0.2, 0.14), strand.fraying), vec3(1.0), min(strand.relit, 1.0));
    v_color = vec4(color, u_strength * in_presence * in_presence * mix(0.45, 1.0, strand.bound) * (1.0 + 0.5 * strand.fraying - 0.8 * strand.flicker));
    gl_Position = frame.view_projection * vec4(ground.x, HEIGHT + 0.3 * sin(phase * 1.2 + frame.time * 1.7), ground.y, 1.0);
}
