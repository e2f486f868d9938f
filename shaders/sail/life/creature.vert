#version 330 core
#include "lib/fog.glsl"
#include "lib/model.glsl"
#include "sail/life/habits.glsl"
#include "sail/past_rim.glsl"

// One block of a creature. A face takes its color from its last corner, which holds its normal.

uniform bool u_shadow;  // draws its shadow on the water instead

flat out vec4 v_color;  // and the creature's presence
flat out vec4 v_fog;
out float v_height;  // above the water
flat out vec4 v_foam;  // at its waterline: the color, and half the height
out vec3 v_local;

vec3 stroke(vec4 swing) {
    return swing.xyz * sin(frame.time * in_stroke.x + in_stroke.y - swing.w);
}

// A block's ends lie square to the axis that it runs most nearly along, so that joints stay shut.
mat3 block_axes(vec3 run) {
    vec3 size = abs(run), side = vec3(1.0, 0.0, 0.0), along = vec3(0.0, 0.0, 1.0);
    if (size.x > size.z) {
        side = along;
        along = vec3(1.0, 0.0, 0.0);
    }
    if (size.y > max(size.x, size.z)) {
        side = vec3(1.0, 0.0, 0.0);
        along = vec3(0.0, 1.0, 0.0);
    }
    along *= sign(dot(along, run));
    return mat3(side, cross(along, side), along);
}

mat3 attitude(Place place) {
    vec2 ahead = place.ahead + vec2(1e-6, 0.0), pitch = unit(place.pitch), roll = unit(place.roll);
    ahead /= max(length(ahead), 1e-9);
    vec3 forward = vec3(ahead.x * pitch.x, pitch.y, ahead.y * pitch.x);
    vec3 right = vec3(-ahead.y, 0.0, ahead.x), up = cross(right, forward);
    return mat3(right * roll.x - up * roll.y, up * roll.x + right * roll.y, -forward);
}

// What flies makes way for a low camera.
float in_the_way(vec3 at) {
    return smoothstep(6.0, 9.0, at.y) * (1.0 - smoothstep(7.0, 38.0, distance(at, frame.eye)));
}

void main() {
    Place place = place_now();
    vec3 start = mix(in_start, in_start_perched, place.perched);
    vec3 end = mix(in_end, in_end_perched, place.perched);
    mat3 axes = block_axes(end - start), turn = attitude(place);
    bool at_end = in_corner.z > 0.0;
    vec2 section = at_end ? in_section.zw : in_section.xy;
    section.x *= 1.0 - 0.7 * place.perched * float(in_end_swing.y > 0.0);  // a wing folds
    vec3 across = axes * vec3(in_corner.xy * 0.5 * section, 0.0);
    v_local = ((at_end ? end : start) + across) * in_home.w;
    start += stroke(in_start_swing) * place.effort;
    end += stroke(in_end_swing) * place.effort;

    vec3 normal = axes * in_normal, run = end - start;
    float slope = dot(normal, run) + 0.5 * dot(abs(in_normal.xy), in_section.zw - in_section.xy);
    if (in_normal.z == 0.0) normal = normal * max(dot(axes[2], run), 0.01) - axes[2] * slope;
    normal = turn * normalize(normal);

    float presence = place.presence * mix(1.0, smoothstep(0.1, 0.9, frame.lamps), in_stroke.z);
    if (int(in_stroke.w) != POSED) {
        presence *= 1.0 - smoothstep(0.8 * SIGHT, SIGHT, distance(place.at.xz, frame.focus.xz));
    }
    float size = in_home.w * (1.0 - in_the_way(place.at));
    // A small creature shrinks away, since half of its texels would sparkle.
    if (int(in_stroke.w) != POSED) {
        size *= presence;
        presence = 1.0;
    }
    vec3 world = place.at + turn * ((at_end ? end : start) + across) * size;

    Light light = shade(normal, 0.3);
    vec3 sum = light.ambient + light.sun * cloud_shadow(place.at.xz);
    if (frame.lamps > 0.0) sum += lamp_light(world, normal);
    float emission = in_glow.x + in_glow.y * frame.lamps;
#ifndef FINE
    emission = min(emission, 1.0 + 0.1 * emission);  // with no tone map, more would change its hue
#endif
    v_color = vec4(in_color * with_emission(sum, emission) * (0.94 + 0.06 * normal.y), presence);
    v_fog = vec4(fog_color_at(world), fog_at(place.at));
    v_height = world.y - water_level(world.xz);
    v_foam = vec4(min(to_display(sum) * 1.15, 1.0), int(in_stroke.w) == POSED ? 0.14 : 0.0);
    if (u_shadow) {
        world.xz -= frame.to_sun.xz / max(frame.to_sun.y, 0.5) * max(v_height, 0.0);
        world.y = water_level(world.xz) + ABOVE_WATER_LEVEL;
        presence *= 1.0 - smoothstep(-3.0, 0.0, past_rim(world.xz));
        float contrast = luminance(frame.sun_light) / max(luminance(frame.sun_light + frame.sky_light), 1e-3);
        v_color = vec4(0.0, 0.03, 0.1, 1.0) * 0.42 * presence * (1.0 - v_fog.a) * min(contrast + 0.2, 1.0);
    }
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
