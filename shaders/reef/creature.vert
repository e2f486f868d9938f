#version 330 core
#include "lib/detail.glsl"
#include "reef/fog.glsl"
#include "reef/body.glsl"

const vec3 PALE = vec3(0.80, 0.88, 0.90);
const vec3 DEAD = vec3(0.05, 0.05, 0.09);  // dark, so that no corpse is taken for a router
const float HOVER = 0.45;
const float TEXEL = 0.16;

uniform vec3 u_liveries[4];  // each side's main color, then its trim

out vec3 v_color;
out vec2 v_uv;
flat out vec2 v_detail;

vec3 posed(vec3 v, vec2 roll) {
    v.xy = vec2(v.x * roll.x - v.y * roll.y, v.x * roll.y + v.y * roll.x);
    return vec3(-v.z * in_facing.x - v.x * in_facing.y, v.y, v.x * in_facing.x - v.z * in_facing.y);
}

void main() {
    float dead = sunk();
    float time = frame.time + in_seed * 7.0;
    float lunge = in_striking * max(sin(u_moment.y * 7.0 + in_seed * 40.0), 0.0);
    float stir = 1.0 - step(0.001, dead);
    vec3 local = in_position + in_sway * (sin(time * in_sway_wave.x + in_sway_wave.y) * stir);
    local.z -= lunge * lunge * (0.25 + 0.25 * local.y);

    vec2 roll = normalize(vec2(1.0 - dead, dead * (in_seed - 0.5) * 5.0 + 1e-4));
    vec3 world = foot() + posed(local, roll) * present_size() * vec3(1.0, 1.0 - 0.45 * dead, 1.0);
    world.y += (HOVER + 0.1 * sin(time * 1.7) * stir) * (1.0 - dead);

    // A detail of 0 keeps its own color; 1 and 2 take the side's.
    vec3 livery = u_liveries[int(in_side * 2.0 + max(in_detail - 1.0, 0.0))];
    vec3 albedo = in_color * mix(vec3(1.0), livery, min(in_detail, 1.0));
    vec3 color = albedo * unshadowed(posed(in_normal, roll), in_emissive);
    color = mix(color, PALE, 0.62 * in_routing) + 0.22 * lunge;
    color = mix(color, DEAD + color * 0.55, dead);
    v_color = mix(color, frame.fog_color, 0.55 * water_fog(world));
#ifdef DETAILED
    v_uv = detail_uv(in_position * in_size, in_normal, TEXEL) + in_seed;
    v_detail = vec2(HIDE, 0.7 * detail_strength(world, TEXEL));
#endif
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
