#version 330 core
#include <attributes>  // STRAND in games/aeolus/view/ribbons.py
#include <frame>

uniform vec3 u_moment;  // the match's time, the time that a segment takes to bind, and 1 for shadows

// A strand of road: a curve from one edge of a tile to another, or to its middle.

out vec3 v_place;  // across from -1 to 1, along in tiles, and how far into a raw end
flat out vec4 v_body;
flat out vec4 v_streak;
flat out vec4 v_flow;  // the phase and length of the streaks: onwards, then back
flat out float v_lane;

vec2 flow(float wind) {
    float speed = wind > 0.5 ? 2.0 : wind > -0.5 ? 1.0 : 0.33;
    return vec2(fract(frame.time * speed), wind > 0.5 ? 0.85 : wind > -0.5 ? 0.5 : 0.2);
}

void main() {
    float t = float(gl_VertexID >> 1) / JOINTS;
    float side = float(gl_VertexID & 1) * 2.0 - 1.0;
    vec2 first = mix(in_start, in_bend, t), second = mix(in_bend, in_end, t);
    vec2 way = normalize(second - first);

    float bound = clamp((u_moment.x - in_times.x) / u_moment.y + 1.0, 0.0, 1.0);
    float fraying = float(in_times.y > 0.0);
    float flicker = step(0.0, sin(frame.time * 17.0 + in_bend.x + in_bend.y * 1.7)) * fraying;
    float relit = clamp(1.0 - (frame.time - in_times.z) * 1.2, 0.0, 1.0) + bound * (1.0 - bound) * 3.0;
    float width = TILE * mix(0.26, 0.33, in_shape.w) * mix(0.6, 1.0, bound);

    vec2 ground = mix(first, second, t) + vec2(-way.y, way.x) * side * width;
    vec3 world = vec3(ground.x, in_shape.x, ground.y);
    vec3 body = mix(mix(in_body.rgb, vec3(1.0, 0.25, 0.18), fraying * 0.75), vec3(1.0), relit);
    v_body = vec4(body, 1.0) * in_body.a * mix(0.62, 1.0, bound) * (1.0 - 0.5 * flicker);
    v_streak = vec4(in_streak.rgb, in_streak.a * bound * (1.0 - fraying));
    if (u_moment.z > 0.5) {
        world -= frame.to_sun * (in_shape.x - 0.05) / frame.to_sun.y;
        v_body = vec4(0.0, 0.01, 0.04, 0.3) * v_body.a;
        v_streak = vec4(0.0);
    }
    v_place = vec3(side, t * in_shape.y, t * in_shape.z);
    v_flow = vec4(flow(in_winds.x), flow(in_winds.y));
    v_lane = in_shape.w;
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
