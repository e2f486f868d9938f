#version 330 core
#include "reef/bodies/livery.glsl"
#include "reef/bodies/rig.glsl"
#include "reef/bodies/skin.glsl"

const vec3 GOLD = vec3(1.0, 0.76, 0.2);

out vec3 v_color;
#ifdef PORTRAIT
out vec3 v_world;
out vec3 v_normal;
out vec4 v_finish;
out vec4 v_pattern;
out vec3 v_clear;
out vec3 v_haze;
#endif

void main() {
    Pose posed = pose();
    float dead = sunk(), alive = 1.0 - step(0.001, dead);

    float stroke = wave((frame.time + SEED * 37.0) * in_sway_wave.x + in_sway_wave.y);
    stroke = mix(mix(stroke, 0.2 + 0.85 * stroke, DASH), 1.3, posed.rearing);
    stroke = mix(stroke, 0.2 + 0.15 * stroke, posed.striking);
    vec3 local = in_position + in_sway * (stroke * alive);
    float torn = posed.reeling * smoothstep(3.0, 4.2, in_blow.w);
    local.y += posed.rearing * 0.3 * local.z * abs(local.z);  // its back arches over its prey
    local.y += posed.striking * 0.9 * max(local.z, 0.0) * local.z;  // and a Ray's tail whips up
    local.z -= posed.jab * posed.jab * (0.2 + 0.25 * local.y);
    // A wing's slope turns its normal.
    float slope = 2.0 * in_sway.y * stroke * alive * in_position.x / (in_position.x * in_position.x + 0.03);
    vec3 normal = normalize(in_normal + slope * vec3(-in_normal.y, in_normal.x, 0.0));
#ifdef RIGGED
    // A rate below 0 marks a part that moves as one, and its phase says which.
    float part = in_sway_wave.x < 0.0 ? in_sway_wave.y : TRUNK;
    rig(posed, part, max(torn * step(LEADER, 0.2), posed.rammed), local, normal);
#endif
    normal = posed.turn * normal;
    vec3 world = posed.middle + posed.turn * (local - MIDDLE) * posed.size;

    vec3 albedo = in_color * livery(in_detail) * (0.93 + 0.14 * fract(SEED * 19.0) + 0.18 * LEADER);
    albedo = mix(albedo, GOLD, LEADER * float(in_detail == ORNAMENT) * (1.0 - SIDE) * step(TIER, 0.0));
    albedo = faded(albedo, dead) * (1.0 + 1.6 * posed.flash);
    // Paint that is emissive only to be made out from above gives way to the light, low down.
    float metal = step(METAL, in_detail);
    float glows = max(SIDE * step(GLOW, in_detail) * (1.0 - metal), step(1.0, in_emissive)) * (1.0 - dead);
    float emissive = in_emissive * (1.0 - dead) * mix(0.45 - 0.41 * IMMERSION, 1.0, glows);
    albedo *= 1.0 - 0.5 * SIDE * metal * (1.0 - IMMERSION);  // from above, the Tide is the dark side
    // The Tide's lights pulse in waves, and are bright enough to bloom.
    float pulse = wave(frame.time * 2.2 + dot(world.xz, vec2(0.35, 0.2)));
    albedo *= 1.0 + SIDE * glows * (0.3 + 0.3 * pulse);

    // Near the floor, and low on a body in the ranks, the others hide the light.
    float open = smoothstep(0.0, 3.2, world.y - in_after.y) * (0.45 + 0.55 * max(smoothstep(0.1, 0.9, in_position.y), step(1.9, SIZE)));
    open = mix(1.0, 0.15 + 0.85 * open, IMMERSION * (1.0 - 0.5 * LOOSE));
    // One that is in the thick of it is never in shade, so that it is seen.
    float pool = max(sun_pool(world), 1.3 * max(max(torn, posed.leaping), max(posed.rammed, max((0.5 + 0.6 * LEADER) * DASH, 0.5 + 0.2 * BRACE)))), sun = pool * open;
    open *= 0.3 + 0.7 * min(pool, 1.0);
    Veil water = veil(world, mix(0.25, 0.85, IMMERSION) * water_fog(world));
    water.clear.r = water.clear.g;  // a red that lost its red first would pass through brown
#if defined(PORTRAIT)
    v_color = albedo;
    v_world = world;
    v_normal = normal;
    v_finish = vec4(emissive, in_translucency, open, sun);
    // The large have spotted backs, and the small have scaly tails.
    float hide = float(in_detail == HIDE_COLOR);
    v_pattern.xyz = SIZE > 1.9
        ? vec3(abs(in_position.x) * 30.0, in_position.z * 30.0 + floor(SEED * 40.0), hide * smoothstep(0.4, 0.8, in_normal.y) * (0.75 + 0.2 * SIDE))
        : vec3(in_normal.x * 2.6, (in_position.y - 0.7 * in_position.z) * 26.0, -hide * step(in_position.y, 0.5) * (1.0 - in_translucency));
    v_pattern.w = metal;
    v_clear = water.clear;
    v_haze = water.haze;
#else
    v_color = lit_skin(Skin(albedo, emissive, in_translucency, metal, open, sun), world, normal) * water.clear + water.haze;
#endif
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
