#version 330 core
#include <attributes>  // CORNER in games/sail/view/rim/shapes.py, and FALL in layout.py
#include "lib/detail.glsl"
#include "lib/noise.glsl"
#include "lib/water.glsl"
#include "sail/rim/depths.glsl"

const float WALL_HEIGHT = 13.0;  // enough to meet the water beside it
const vec3 NIGHT_TINT = vec3(-0.06, 0.04, 0.04);  // plankton turns the foam green
const float STREAK = 2.0;  // the foam is drawn out along the flow

out vec2 v_uv;
out vec2 v_foaminess;  // from the water that lands on a step, and from that which leaves it
out vec3 v_water;
out vec3 v_foam;
flat out vec2 v_grain;  // how much to take of the streaks, and the least foam drawn

// How far out a step ends, and the height of its top. Each lane breaks in its own places.
vec2 brink(float level, float lane) {
    if (level < 0.0) return vec2(-in_shelf, in_lip.y);
    if (level >= STEPS) return vec2(in_size.w, in_lip.y - in_size.y);
    vec3 luck = hash(floor(in_lip.xz) + vec2(lane * 17.0, level * 29.0));
    float out_to = in_size.z * (level + 0.5 * luck.x) / (STEPS - 0.5);
    float down = level * (1.0 + 0.3 * (luck.y - 0.5)) / STEPS;
    return vec2(out_to, in_lip.y - in_size.y * down * (0.3 + 0.7 * down));
}

// It is lit as the sea is, and mirrors the same sky, so that the two meet unseen.
vec3 water_color(vec3 world, vec3 color) {
    Light light = shade(UP, 0.5);
    float depth = depth_of(world);
    vec3 lit = light.ambient + light.sun * cloud_shadow(world.xz) + lamp_light(world, UP);
    vec3 to_eye = normalize(vec3(frame.eye.x - world.x, max(frame.eye.y, 0.5), frame.eye.z - world.z));
    float reflectance = fresnel(UP, to_eye, frame.rain);
    vec3 sky = to_linear(sky_gradient(reflect(-to_eye, UP))) * mirror_tint(reflectance);
    vec3 water = mix(to_linear(color) * lit, sky, reflectance);
    return to_display(water) * (1.0 - sqrt(depth) * 0.85 * vec3(0.7, 0.62, 0.45));
}

void main() {
    int face = int(in_corner.z);
    float level = floor((in_corner.w + 0.5) / LANES), lane = in_corner.w - level * LANES;
    bool is_pool = level >= STEPS, is_lava = in_lava > 0.5;
    bool is_on_floor = is_pool && in_lip.y - in_size.y < 0.1 - FLOOR_DEPTH;
    vec2 last = brink(level - 1.0, lane), own = brink(level, lane);
#ifndef FINE
    // Fraying the churn on the floor needs `discard`, which slows every fall. So it is cut short.
    own.x = is_on_floor ? mix(last.x, own.x, 0.35) : own.x;
#endif
    vec2 right = vec2(-in_outward.y, in_outward.x);
    float half_lane = in_size.x / LANES, middle = (2.0 * lane + 1.0) * half_lane - in_size.x;
    float near_side = dot(frame.eye.xz - in_lip.xz, right) > middle ? 1.0 : -1.0;
    float across = middle + half_lane * (face == WALL ? near_side : in_corner.x);
    float along = face == RISER ? own.x : mix(last.x, own.x, in_corner.y);
    vec2 ground = in_lip.xz + right * across + in_outward * along;
    vec3 world = vec3(ground.x, own.y, ground.y);
    if (face == RISER) {
        world.y = mix(own.y, brink(level + 1.0, lane).y, in_corner.y);
    } else if (face == WALL && in_corner.x * near_side > 0.0) {
        float foot = max(min(own.y - WALL_HEIGHT, in_lip.y - in_size.y), -FLOOR_DEPTH);
        world.y = min(max(foot, sight_line(ground)), own.y);
    }

    vec2 way = face == WALL ? right * near_side : in_outward;
    vec3 normal = face == TREAD ? UP : vec3(way.x, 0.0, way.y);
    float tone = face == TREAD ? 1.0 : face == RISER ? 0.92 : 0.74;
    vec3 color = mix(in_left_color, in_right_color, 0.5 + 0.5 * across / in_size.x);
    vec3 water = water_color(world, color) * tone;
    vec3 foam = min(mix(deep_light(world, normal, 0.55), white_light(), 0.45), 0.97) * tone + NIGHT_TINT * frame.lamps;
    if (is_lava) {
        water = color * 0.7;
        foam = vec3(1.35, 0.8, 0.18) * (1.0 + 0.25 * frame.lamps);
    }
    vec4 haze = deep_haze(world);
    v_water = mix(water, haze.rgb, haze.a);
    v_foam = mix(foam, haze.rgb, haze.a);

    // It boils where it lands, clears, and breaks again at the brink. Every side spills.
    float landed = level > 0.0 ? (is_pool ? 1.0 : 0.42) - (along - last.x) * (is_on_floor ? 0.11 : 0.16) : 0.36;
    float leaving = is_pool ? 0.17 : 1.0 - (own.x - along) * 0.2;
    v_foaminess = face == TREAD ? vec2(landed, leaving) : vec2(face == RISER ? 0.8 : 0.5);
    v_grain.x = 1.1 * texture_strength(world, normal, 3.0 * RIM_TEXEL);
    v_grain.y = is_on_floor ? 0.3 : -9.0;

    vec2 place = vec2(dot(ground, face == WALL ? in_outward : right), face == TREAD ? along : -world.y);
    float texels_a_second = (face == TREAD ? 24.0 : 40.0) * (is_lava ? 0.25 : 1.0);
    place = place / RIM_TEXEL - vec2(0.0, mod(floor(frame.time * texels_a_second), GRAIN_TEXELS * STREAK));
    v_uv = place / vec2(GRAIN_TEXELS, GRAIN_TEXELS * STREAK);
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
