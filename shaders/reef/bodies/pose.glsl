#include "reef/bodies/body.glsl"

const float HOVER = 0.25;
const vec3 MIDDLE = vec3(0.0, 0.4, 0.0);  // of a mesh, which it turns about

// Where a body is in the world, and what it is doing.
struct Pose {
    vec3 middle;
    mat3 turn;
    float size;
    float jab;
    float rearing;  // a Leviathan, with its jaws wide
    float striking; // the leader of a charge, with its wings flared
    float leaping;  // a champion of the Guard
    float reeling;
    float rammed;
    float glance;   // how far it turns its head to the camera
    float flash;    // how brightly a blow lights it
};

mat2 turned(float angle) {
    vec2 way = normalize(vec2(wave(angle + 1.5707963), wave(angle)));
    return mat2(way, -way.y, way.x);
}

// A throw rises steeply and levels off. The longest are highest, so that those of one blow make a line.
float throw_height(float flown) {
    float top = smoothstep(1.5, 4.6, in_blow.w) * min(3.0 + 0.75 * in_blow.w, 9.0) * (0.92 + 0.16 * fract(SEED * 11.0));
    return top * (1.0 - 0.35 * LEADER) * min(in_blow.w * 0.25, 1.0) * flown * (1.9 - flown) * (1.0 - smoothstep(0.25, 1.0, blow_spent()));
}

Pose pose() {
    float dead = sunk(), alive = 1.0 - step(0.001, dead);
    float time = frame.time + SEED * 37.0;
    float grip = ram_grip(), rammed = grip * step(RAM, 0.0);
    float jab = STRIKING * (1.0 - grip) * (1.0 - DASH) * max(wave(u_moment.y * 7.0 + SEED * 40.0), 0.0);
    float spent = blow_spent(), reach = blow_reach();
    float thrown = max(in_blow.w, 0.0), lunging = step(in_blow.w, -0.001) * reach;
    float speed = min(distance(in_before.xz, in_after.xz) * 4.0, 1.0);
    float rearing = lunging * step(3.0, SIZE), reeling = min(sqrt(thrown * 0.3), 1.0) * reach;
    float leaping = lunging * min(2.5 * LEADER, 1.0) * step(SIZE, 1.9);

    // It leans into its stroke or its guard, and rears as it lunges.
    float pitch = -0.3 * speed * (1.0 + 0.6 * step(1.9, SIZE)) - 0.35 * LOOSE * fract(SEED * 7.0) + 0.25 * lunging;
    pitch = min(pitch * 1.5 / SIZE, mix(1.0, -0.36, min(2.0 * BRACE, 1.0))) * alive + rearing * (0.2 * SEED + 0.05);
    pitch = mix(pitch, mix(-0.8, 0.33, SIDE), leaping);  // one thrusts, and the other parries
    // Rays and larger bodies bank, and near the enemy they weave and thrash.
    float agile = clamp(SIZE * 2.0 - 3.0, 0.0, 1.0) * alive, thrash = agile * (1.0 - LOOSE) * wave(time * 1.5);
    float roll = (0.1 * alive + 0.3 * agile) * wave(time * 0.9) + 0.2 * thrash;
    float yaw = (fract(SEED * 5.0) - 0.5) * 0.3 + 0.4 * LOOSE * wave(time * 0.5) * alive + 0.4 * thrash;
    // A charge dives as one, and banks to show the camera its backs.
    vec2 sight = frame.focus.xz - frame.eye.xz;
    float bank = clamp(2.5 * dot(sight, vec2(in_facing.y, -in_facing.x)) / (length(sight) + 1.0), -1.0, 1.0) * (0.5 + 0.5 * frame.mist);
    pitch = mix(pitch, -0.2 - 0.03 * LIFT - 0.12 * LEADER * lunging, DASH);
    roll = mix(roll, (1.0 - LEADER) * (0.5 * roll + fract(SEED * 71.0) * 0.6 - 0.3) - 0.75 * bank, DASH) + dead * (SEED < 0.5 ? -1.45 : 1.45);
    yaw *= 1.0 - 0.75 * max(DASH, BRACE);
    // One that is thrown goes head first, whichever side it was struck on.
    pitch = pitch * (1.0 - reeling) - reeling * (0.5 + 0.7 * SEED) * dot(in_blow.yz, in_facing);
    // One that is flung clear tumbles, each its own way.
    float tumbling = smoothstep(2.6, 4.2, thrown) * reach;
    pitch += tumbling * (fract(thrown * 0.37) - 0.5) * 3.0;
    roll += (reeling + 0.8 * tumbling) * (fract(SEED * 29.0) - 0.5) + reeling * dot(in_blow.yz, vec2(in_facing.y, -in_facing.x));
    yaw += reeling * reeling * (fract(SEED * 43.0) - 0.5) * 1.6;
    // A ram comes in on its side, and its victim is turned to meet it.
    pitch = mix(pitch, RAM > 0.0 ? 0.06 - 0.32 * SIDE : 0.72, grip * (1.0 - tumbling));
    roll = mix(roll, RAM > 0.0 ? (0.2 * SIDE - 1.1) * bank : 0.0, grip * (1.0 - tumbling));
    vec2 facing = turned(yaw * (1.0 - grip) + (RAM > 0.0 ? 0.72 : 0.12) * bank * grip) * mix(in_facing, in_blow.yz * RAM, 0.99 * grip);
    mat3 to_world = mat3(-facing.y, 0.0, facing.x, 0.0, 1.0, 0.0, -facing.x, 0.0, -facing.y);
    mat2 rolled = turned(roll), pitched = turned(pitch);
    mat3 turn = to_world * mat3(1.0, 0.0, 0.0, 0.0, pitched[0], 0.0, pitched[1]) * mat3(rolled);

    vec3 middle = foot();
    middle.xz += in_facing * leaping * mix(-1.2, 2.0, SIDE);  // the shield is where they meet
    // One that is flung clear is drawn larger, so that it can be made out.
    float size = present_size() * (1.0 + 0.25 * tumbling * (1.0 - 3.0 * LEADER) + 0.22 * leaping + (0.3 - 0.1 * RAM) * grip);
    float hover = HOVER + LIFT + fract(SEED * 3.0) * (0.45 + 0.7 * LOOSE + 0.3 * LIFT) * (1.0 - 0.6 * BRACE) * (1.0 - leaping);
    hover += 0.12 * wave(time * 1.7) * alive + (0.5 + 0.6 * LEADER * DASH) * lunging + (4.65 + 0.75 * SIDE) * leaping + rearing;
    hover += (1.0 - ROUTING) * min(u_moment.z, 1.0) * max(wave(time * 3.0), 0.0) * 0.7 * alive;  // victors
    hover = mix(hover, RAM_HEIGHT - MIDDLE.y * size - (RAM > 0.0 ? 0.2 - 1.05 * SIDE : 0.6), grip);
    middle.y += (hover + throw_height(blow_flown()) * (1.0 - 0.6 * grip)) * (1.0 - dead) + MIDDLE.y * (1.0 - 0.6 * dead) * size;
    // One that would fill the screen gets out of the way.
    size *= smoothstep(2.2, 3.0, distance(middle, frame.eye));
    float flash = 0.08 * jab + min(thrown, 1.0) * step(0.001, spent) * max(0.5 - 9.0 * spent, 0.0);
    return Pose(middle, turn, size, jab, rearing, max(LEADER * DASH * lunging, grip - rammed), leaping, reeling, rammed, (0.15 + 0.35 * SIDE) * bank * max(rammed, leaping), flash);
}
