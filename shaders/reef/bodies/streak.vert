#version 330 core
#include "reef/fog.glsl"
#include "reef/bodies/livery.glsl"
#include "reef/bodies/pose.glsl"

// Two ribbons in one strip, which has no width where they join: the wakes of a charger's wing
// tips, or the arc that a thrown body has flown.

const vec3 FOAM = vec3(0.62, 0.9, 1.0);

out vec2 v_place;  // across it from -1 to 1, and in metres along it
flat out vec3 v_color;
out float v_opacity;

vec3 wake(Pose posed, float wing, float back) {
    float stroke = wave((frame.time + SEED * 37.0) * 5.0 - 1.6);  // as in models/ray.py
    float flap = mix(0.05 + 0.22 * stroke, 0.05, posed.striking);
    vec3 tip = posed.middle + posed.turn * vec3(wing * 0.6, flap, 0.08) * posed.size;
    float metres = back * DASH * (3.0 + 2.0 * SEED + 3.5 * LEADER);
    return tip + vec3(-in_facing.x, 0.16 + 0.02 * metres, -in_facing.y) * metres;
}

vec3 arc(Pose posed, float wing, float back) {
    float flown = blow_flown(), then = flown * (1.0 - back * (0.45 + 0.15 * wing));
    vec2 behind = in_blow.yz * in_blow.w * (then - flown);
    float drop = throw_height(then) - throw_height(flown) + (wing - 1.0) * 0.2 * (1.0 - back);
    return posed.middle + vec3(behind.x, drop, behind.y);
}

vec3 path(Pose posed, float wing, float back) {
    return in_blow.w > ARCS_FROM && blow_spent() < ARC_SPENT ? arc(posed, wing, back) : wake(posed, wing, back);
}

void main() {
    Pose posed = pose();
    int joint = gl_VertexID / 2;
    float wing = joint < JOINTS ? -1.0 : 1.0, back = float(joint % JOINTS) / float(JOINTS - 1);
    back *= back;
    bool is_thrown = in_blow.w > ARCS_FROM && blow_spent() < ARC_SPENT;
    vec3 world = path(posed, wing, back);
    vec3 across = cross(path(posed, wing, back + 0.05) - world, frame.eye - world);
    float away = distance(frame.eye, world);
    float width = is_thrown ? 0.26 + 0.1 * wing : 0.045 + 0.12 * LEADER;
    width = max(width, 0.9 * away / frame.pixels_per_unit) * min(back * 50.0, 1.0) * (1.0 - back);
    v_place = vec2(float(gl_VertexID % 2) * 2.0 - 1.0, dot(world, vec3(0.7)) + SEED * 90.0);
    world += across / max(length(across), 1e-4) * (width * v_place.x);
    v_color = is_thrown ? FOAM : mix(livery(GLOW), FOAM, 0.7);
    v_opacity = is_thrown ? 1.0 - smoothstep(0.5 * ARC_SPENT, ARC_SPENT, blow_spent()) : DASH * (0.7 + 0.3 * LEADER);
    v_opacity *= veil(world, 0.0).clear.r * (1.0 - 0.6 * back) * smoothstep(2.5, 6.0, away) * (1.0 - sunk());
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
