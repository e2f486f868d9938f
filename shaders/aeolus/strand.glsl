#include <attributes>  // STRAND in games/aeolus/view/ribbons.py
#include <frame>

// A strand of road: a curve from one edge of a tile to another, or to its middle. It runs downwind.

uniform vec2 u_moment;  // the match's time, and the time that a segment takes to bind

struct Strand {
    vec2 ground;  // on its middle line
    vec2 aside;   // a tile long, to this vertex's side
    float side;
    float along;  // from 0 to 1
    float raw;    // how far into a raw end
    vec2 outward;  // if it joins another: the way from that one's middle line to its own tile's edge
    float bound;  // from 0 to 1
    float fraying;
    float flicker;
    float relit;
};

Strand this_strand() {
    Strand strand;
    float t = strand.along = float(gl_VertexID >> 1) / JOINTS;
    vec2 first = mix(in_start, in_bend, t), second = mix(in_bend, in_end, t), way = normalize(second - first);
    strand.ground = mix(first, second, t);
    strand.side = float(gl_VertexID & 1) * 2.0 - 1.0;
    strand.aside = vec2(-way.y, way.x) * strand.side * TILE;
    strand.raw = max(max(in_endings.x * (1.0 - t), in_endings.y * t), 0.0);
    vec2 joins = max(-in_endings, 0.0);
    strand.outward = ((in_end - in_bend) * joins.x + (in_start - in_bend) * joins.y) * (2.0 / TILE);
    strand.bound = clamp((u_moment.x - in_times.x) / u_moment.y + 1.0, 0.0, 1.0);
    strand.fraying = float(in_times.y > 0.0);
    strand.flicker = step(0.0, sin(frame.time * 17.0 + in_bend.x + in_bend.y * 1.7)) * strand.fraying;
    strand.relit = clamp(1.0 - (frame.time - in_times.z) * 1.2, 0.0, 1.0) + strand.bound * (1.0 - strand.bound) * 3.0;
    return strand;
}

// A place on a sea lane: across from -1 to 1, and how far into the taper of a raw end.
vec2 lane_place(Strand strand, float half_width) {
    return vec2(strand.side, strand.raw / (0.56 + half_width));
}

// A lane swells and narrows as a current does.
float swelling(vec2 ground) {
    return 1.0 + 0.17 * sin(ground.x * 0.52 + ground.y * 0.43) + 0.08 * sin(ground.x * 1.1 - ground.y * 0.9);
}

// A road wanders by its place in the world, so that strands meet whichever way each runs.
vec2 meander(vec2 ground, float time) {
    return sin(ground.yx * 0.3 + ground * 0.11 + time * vec2(1.3, -1.1)) * (0.075 * TILE);
}

// How far the streaks have gone, and how long they are: long and fast in a favourable wind.
vec2 flow(float wind) {
    float speed = wind > 0.5 ? 2.0 : wind > -0.5 ? 1.0 : 0.33;
    return vec2(fract(frame.time * speed), wind > 0.5 ? 0.9 : wind > -0.5 ? 0.5 : 0.18);
}
