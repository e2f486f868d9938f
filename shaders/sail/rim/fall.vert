#version 330 core
#include <attributes>  // CORNER in games/sail/view/rim/shapes.py, and FALL in layout.py
#include "lib/detail.glsl"
#include "sail/rim/depths.glsl"

const float WALL_HEIGHT = 13.0;  // enough to meet the water beside it
const vec3 NIGHT_TINT = vec3(-0.06, 0.08, 0.06);  // plankton turns the foam green

out vec2 v_uv;
out float v_foaminess;
out vec3 v_water;
out vec3 v_foam;
flat out vec3 v_grain;  // how much to take of the streaks and the ripples, and the least foam drawn

void main() {
    float half_width = in_size.x, drop = in_size.y, arc = in_size.z;
    int face = int(in_corner.z);
    bool is_pool = face == POOL, is_wall = face == WALL_TOP || face == WALL_FOOT;
    bool is_lava = in_lava > 0.5, is_on_floor = in_lip.y - drop < 0.1 - FLOOR_DEPTH;
    float through = clamp(in_corner.y, 0.0, 1.0), into_pool = max(in_corner.y - 1.0, 0.0);
    float before = max(-in_corner.y, 0.0) * in_shelf;
#ifndef FINE
    // Fraying the churn on the floor needs `discard`, which slows every fall. So it is cut short.
    into_pool *= is_on_floor ? 0.25 : 1.0;
#endif
    float along = through * arc + into_pool * (in_size.w - arc) - before;
    float fallen = drop * through * (0.2 + 0.8 * through);
    vec2 right = vec2(-in_outward.y, in_outward.x);
    vec2 ground = in_lip.xz + right * in_corner.x * half_width + in_outward * along;
    vec3 world = vec3(ground.x, in_lip.y - fallen, ground.y);
    if (face == WALL_FOOT) {
        // A fall off a tower has nothing beside it.
        float foot = max(world.y - max(WALL_HEIGHT, drop * step(2.0 * arc, drop)), -FLOOR_DEPTH);
        world.y = min(max(foot, sight_line(ground)), world.y);
    }

    vec2 lean = is_wall ? right * in_corner.x * 9.0 : is_pool ? vec2(0.0) : in_outward * drop / arc * through;
    vec3 normal = normalize(vec3(lean.x, 1.0, lean.y));
    vec3 light = deep_light(world, normal, 0.55) * (is_wall ? 0.8 : 1.0);
    vec3 color = in_corner.x < 0.0 ? in_left_color : in_right_color;
    vec3 water = color * light * (1.0 - 0.4 * depth_of(world));
    // Like the sea, it takes on the color of a low sun's sky.
    water = mix(water, frame.fog_color, 0.2 * (1.0 - smoothstep(0.25, 0.6, frame.sun_position.y)));
    vec3 foam = min(mix(light, white_light(), 0.45), 0.97) + NIGHT_TINT * frame.lamps;
    if (is_lava) {
        water = color * 0.7;
        foam = vec3(1.35, 0.8, 0.18) * (1.0 + 0.25 * frame.lamps);
    }
    vec4 haze = deep_haze(world);
    v_water = mix(water, haze.rgb, haze.a);
    v_foam = mix(foam, haze.rgb, haze.a);

    // It runs smooth, breaks at the lip, whitens as it drops, boils where it lands, and then clears.
    float falling = before > 0.0 ? -0.15 : 0.66 + 0.3 * through;
    float pooled = is_on_floor ? 1.15 - 1.3 * into_pool : max(0.95 - 1.7 * into_pool, 0.14);
    v_foaminess = is_wall ? 0.4 : is_pool ? pooled : falling;
    v_grain.xy = (is_pool ? vec2(0.0, 1.1) : vec2(1.4, 0.0)) * texture_strength(world, normal, 2.0 * RIM_TEXEL);
    v_grain.z = is_pool && is_on_floor ? 0.3 : -9.0;

    // A tall, thin fall is textured by its height, and a long, low one by its length.
    float travelled = along + max(drop - arc, 0.0) * fallen / drop;
    vec2 place = is_wall ? vec2(dot(ground, in_outward), -world.y) : vec2(dot(ground, right), travelled);
    float texels_a_second = (is_pool ? 8.0 : 20.0) * (is_lava ? 0.25 : 1.0);
    place = place / RIM_TEXEL - vec2(0.0, mod(floor(frame.time * texels_a_second), GRAIN_TEXELS));
    v_uv = place / GRAIN_TEXELS;
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
