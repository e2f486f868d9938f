#include "reef/body.glsl"

const float HOVER = 0.25;

// A vertex of a body, where it is in the world.
struct Pose {
    vec3 world;
    vec3 normal;
    float floor_height;
    float flash;  // how brightly a blow lights it
};

mat2 turned(float angle) {
    vec2 way = normalize(vec2(wave(angle + 1.5707963), wave(angle)));
    return mat2(way, -way.y, way.x);
}

Pose pose() {
    float dead = sunk(), alive = 1.0 - step(0.001, dead);
    float time = frame.time + SEED * 37.0;
    float jab = STRIKING * max(wave(u_moment.y * 7.0 + SEED * 40.0), 0.0);
    float spent = blow_spent(), reach = blow_reach();
    float thrown = max(in_blow.w, 0.0), lunging = step(in_blow.w, -0.001) * reach;
    float speed = min(distance(in_before.xz, in_after.xz) * 4.0, 1.0);

    float rearing = lunging * step(3.0, SIZE);  // a Leviathan, with its jaws wide
    vec3 local = in_position + in_sway * (mix(wave(time * in_sway_wave.x + in_sway_wave.y), 1.3, rearing) * alive);
    local.y += rearing * 0.3 * local.z * abs(local.z);  // its back arches over its prey
    local.z -= jab * jab * (0.2 + 0.25 * local.y);
    // It leans into its stroke, rears as it lunges, and tumbles when it is thrown.
    float pitch = (-0.3 * speed * (1.0 + 0.6 * step(1.9, SIZE)) - 0.35 * LOOSE * fract(SEED * 7.0) + 0.25 * lunging) * alive / SIZE * 1.5;
    // Rays and larger bodies bank, and near the enemy they weave and thrash.
    float agile = clamp(SIZE * 2.0 - 3.0, 0.0, 1.0) * alive, thrash = agile * (1.0 - LOOSE) * wave(time * 1.5);
    float roll = (0.1 * alive + 0.3 * agile) * wave(time * 0.9) + 0.2 * thrash + dead * (SEED < 0.5 ? -1.45 : 1.45);
    pitch += rearing * (0.2 * SEED + 0.05);
    pitch += min(thrown, 3.0) * reach * (0.25 + 0.5 * SEED);
    roll += min(thrown, 3.0) * reach * (fract(SEED * 29.0) - 0.5) * 1.4;
    float yaw = (fract(SEED * 5.0) - 0.5) * 0.3 + 0.4 * LOOSE * wave(time * 0.5) * alive + 0.4 * thrash;
    vec2 facing = turned(yaw) * in_facing;
    mat3 to_world = mat3(-facing.y, 0.0, facing.x, 0.0, 1.0, 0.0, -facing.x, 0.0, -facing.y);
    mat2 rolled = turned(roll), pitched = turned(pitch);
    mat3 turn = to_world * mat3(1.0, 0.0, 0.0, 0.0, pitched[0], 0.0, pitched[1]) * mat3(rolled);

    vec3 middle = vec3(0.0, 0.4, 0.0), ground = foot();
    float size = present_size();
    float hover = HOVER + LIFT + fract(SEED * 3.0) * (0.45 + 0.7 * LOOSE + 0.3 * LIFT) + 0.12 * wave(time * 1.7) * alive;
    hover += thrown * 0.9 * reach * (1.0 - spent) * (0.25 + 1.7 * fract(SEED * 11.0)) + 0.5 * lunging + 1.0 * rearing;
    hover += (1.0 - ROUTING) * min(u_moment.z, 1.0) * max(wave(time * 3.0), 0.0) * 0.7 * alive;  // victors
    // One that would fill the screen gets out of the way.
    size *= smoothstep(2.2, 3.0, distance(ground + vec3(0.0, hover + 0.5 * size, 0.0), frame.eye));
    vec3 world = ground + (turn * (local - middle) + middle * (1.0 - 0.6 * dead)) * size;
    world.y += hover * (1.0 - dead);
    float flash = 0.08 * jab + min(thrown, 1.0) * step(0.001, spent) * max(0.5 - 9.0 * spent, 0.0);
    return Pose(world, turn * in_normal, ground.y, flash);
}
