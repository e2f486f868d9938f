#version 330 core
#include "lib/detail.glsl"
#include "reef/fog.glsl"
#include "reef/livery.glsl"
#include "reef/pose.glsl"

const float TEXEL = 0.07;
const vec3 RIM = vec3(0.16, 0.42, 0.58), GOLD = vec3(1.0, 0.76, 0.2);
const vec3 TOP_LIGHT = vec3(0.1, 0.1, 0.2);
const vec3 HAND = vec3(0.27, 0.6, -0.17);  // as in games/reef/view/models/guard.py

uniform vec4 u_glare[2];  // the light of a clash: its place and reach, then its color and strength

out vec3 v_color;
out vec2 v_uv;
flat out vec2 v_detail;

void main() {
    Pose posed = pose();
    float dead = sunk(), alive = 1.0 - step(0.001, dead);

    float stroke = wave((frame.time + SEED * 37.0) * in_sway_wave.x + in_sway_wave.y);
    stroke = mix(mix(stroke, 0.45 + 0.45 * stroke, DASH), 1.3, posed.rearing);
    vec3 local = in_position + in_sway * (stroke * alive);
    // A rate below 0 marks a trident, which is levelled at the enemy, or torn loose by a blow.
    float held = step(in_sway_wave.x, -0.001), levelled = BRACE * (1.0 - posed.reeling);
    float torn = posed.reeling * smoothstep(3.0, 4.2, in_blow.w);
    vec2 swung = HAND.yz + turned(0.6 * posed.reeling + torn * (0.5 - 0.9 * fract(SEED * 23.0)) - 0.68 * levelled) * (local.yz - HAND.yz);
    local.yz = mix(local.yz, swung + vec2(-0.1 * torn, -0.14 * levelled - 0.42 * torn), held);
    local.y += posed.rearing * 0.3 * local.z * abs(local.z);  // its back arches over its prey
    local.z -= posed.jab * posed.jab * (0.2 + 0.25 * local.y);
    // A tail is planted behind one that is braced, and trails after one that is thrown.
    local.z += (0.3 * levelled - 1.1 * posed.reeling) * (1.0 - held) * min(local.y - 0.5, 0.0) * (local.y - 0.5) * step(SIZE, 1.9);
    vec3 world = posed.middle + posed.turn * (local - MIDDLE) * posed.size, normal = posed.turn * in_normal;

    vec3 albedo = in_color * livery(in_detail) * (0.93 + 0.14 * fract(SEED * 19.0) + 0.18 * LEADER);
    albedo = mix(albedo, GOLD, LEADER * step(ORNAMENT, in_detail) * (1.0 - SIDE) * step(TIER, 0.0));
    vec3 color = albedo * unshadowed(normal, in_emissive * (1.0 - dead));
    // The Tide's lights pulse in waves, and are bright enough to bloom.
    float pulse = wave(frame.time * 2.2 + dot(world.xz, vec2(0.35, 0.2)));
    color *= 1.0 + SIDE * step(GLOW, in_detail) * (0.3 + 0.3 * pulse) * (1.0 - dead);
#ifdef DETAILED
    // Light from the water behind it parts one body from the next.
    float grazing = 1.0 - abs(dot(normal, normalize(frame.eye - world)));
    color += RIM * (grazing * grazing * grazing * (0.55 + 0.45 * normal.y) * (1.0 - dead));
    // Light from above models the Tide's dark hides, which would otherwise run together.
    color += TOP_LIGHT * (SIDE * smoothstep(-0.3, 0.8, normal.y) * (1.0 - dead));
    vec3 to_glare = (u_glare[0].xyz - world) / u_glare[0].w;
    float gap = max(length(to_glare), 1e-3), facing = max(dot(normal, to_glare) / gap, 0.0);
    color += u_glare[1].rgb * (0.1 + 0.4 * albedo + 1.1 * grazing * grazing) * (facing * max(1.0 - gap, 0.0) * u_glare[1].a);
#endif
    v_color = mix(faded(color, dead) * (1.0 + 1.6 * posed.flash), frame.fog_color, 0.85 * water_fog(world));
#ifdef DETAILED
    v_uv = detail_uv(in_position * SIZE, in_normal, TEXEL) + SEED;
    v_detail = vec2(HIDE, 0.25 * detail_strength(world, TEXEL));
#endif
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
