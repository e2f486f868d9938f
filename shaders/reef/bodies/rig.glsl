#include "reef/bodies/pose.glsl"

// The joints of a Guard, as in games/reef/view/models/guard.py. An angle above 0 tips the head
// back, and swings a tail or an arm forward.

const float TRIDENT = 1.0, RIGHT_ARM = 2.0, LEFT_ARM = 3.0, SHIELD = 4.0, TRUNK = 5.0;
const vec3 HAND = vec3(0.27, 0.6, -0.17), BOSS = vec3(-0.17, 0.54, -0.24);
const vec3 SHOULDER = vec3(0.16, 0.71, -0.02), NECK = vec3(0.0, 0.78, -0.04);
const vec3 WAIST = vec3(0.0, 0.52, 0.0), HIP = vec3(0.0, 0.4, -0.02), KNEE = vec3(0.0, 0.1, 0.08);

struct Joints {
    vec4 spine;  // the neck, waist, hip and knee
    vec4 arms;   // the swing and spread of the right, then of the left
    vec3 rest;   // the twist of the chest, and the tilts of the trident and the shield
};

const Joints BRACED = Joints(vec4(0.3, -0.1, -0.1, 0.1), vec4(0.0, 0.0, 0.25, 0.0), vec3(0.0, -0.62, 0.0));
const Joints THRUST = Joints(vec4(0.65, 0.2, 0.3, -0.15), vec4(1.2, 0.1, 1.25, 0.0), vec3(-0.1, -1.5, -0.5));
const Joints PARRY = Joints(vec4(-0.45, 0.15, 0.1, -0.55), vec4(2.9, 0.1, -0.35, -0.35), vec3(0.1, -3.45, -0.1));
const Joints FOLDED = Joints(vec4(0.75, -0.95, 0.6, 1.0), vec4(2.9, 0.3, -1.1, 0.55), vec3(-0.5, -1.5, 1.3));
const Joints STRUCK = Joints(vec4(-0.45, 0.15, 0.15, 1.0), vec4(2.75, 0.0, -0.12, 0.0), vec3(0.0, -2.6, -0.35));
const Joints ARCHED = Joints(vec4(0.5, 0.45, -0.1, 0.6), vec4(1.6, 0.9, -0.7, 2.0), vec3(-0.9, -0.6, 0.7));

Joints blend(Joints from, Joints to, float share) {
    return Joints(mix(from.spine, to.spine, share), mix(from.arms, to.arms, share), mix(from.rest, to.rest, share));
}

Joints joints(Pose posed) {
    Joints now = blend(Joints(vec4(0.0), vec4(0.0), vec3(0.0)), BRACED, BRACE);
    now = blend(now, THRUST, max(0.4 * posed.jab * posed.jab, posed.leaping * (1.0 - SIDE)));
    now = blend(now, PARRY, posed.leaping * SIDE);
    now = blend(now, blend(ARCHED, FOLDED, 0.7 * fract(SEED * 31.0) * fract(SEED * 31.0)), posed.reeling);
    return blend(now, STRUCK, posed.rammed);
}

#define BEND(axes, pivot, angle) { mat2 by = turned(angle); local.axes = (pivot).axes + by * (local.axes - (pivot).axes); normal.axes = by * normal.axes; }

// `loosed` is how far a blow has torn the trident and the shield away.
void rig(Pose posed, float part, float loosed, inout vec3 local, inout vec3 normal) {
    Joints now = joints(posed);
    float up = in_position.y, chest = 1.0;
    vec3 flown = vec3(0.0);
    if (part == TRUNK) {
        float down = 0.4 - up + max(in_position.z - 0.1, 0.0) * step(up, 0.36) * step(0.25, in_position.z) * 3.0;
        float head = smoothstep(0.75, 0.79, up - 0.4 * min(in_position.z + 0.12, 0.0)) * step(abs(in_position.x), 0.11 + 2.0 * max(up - 0.8, 0.0));
        BEND(xz, NECK, posed.glance * head)
        BEND(yz, mix(KNEE, NECK, step(0.5, up)), now.spine.w * smoothstep(0.12, 0.5, down) + now.spine.x * head)
        BEND(yz, HIP, now.spine.z * smoothstep(-0.08, 0.2, down))
        chest = smoothstep(0.42, 0.66, up);
    } else {
        bool is_left = part >= LEFT_ARM;
        float side = is_left ? -1.0 : 1.0, held = float(part == TRIDENT || part == SHIELD);
        vec2 arm = is_left ? now.arms.zw : now.arms.xy;
        vec3 shoulder = SHOULDER * vec3(side, 1.0, 1.0);
        BEND(yz, is_left ? BOSS : HAND, held * (is_left ? now.rest.z : now.rest.y))
        BEND(yz, shoulder, arm.x)
        BEND(xy, shoulder, arm.y * side)
        flown = held * loosed * mix(is_left ? vec3(-0.2, 0.15, 0.05) : vec3(0.2, 0.2, 0.0),
                                    is_left ? vec3(0.0, -0.04, -0.05) : vec3(0.0), posed.rammed);
    }
    BEND(xz, WAIST, now.rest.x * chest)
    BEND(yz, WAIST, now.spine.y * chest)
    local += flown;
}
