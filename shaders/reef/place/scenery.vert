#version 330 core
#include "lib/detail.glsl"
#include "lib/instance.glsl"
#include "lib/shadow_space.glsl"
#include "reef/fog.glsl"

uniform vec3 u_field;  // its corner, and its scale

out vec3 v_color;
out vec2 v_uv;
flat out vec2 v_detail;
flat out float v_solid;
out vec4 v_shadow;  // its place in the map, and how much of its light a shadow takes

#ifdef DETAILED
uniform vec3 u_target;

// From 0 to 1: how far it stands between the eye and what is looked at.
float in_the_way(float radius) {
    vec2 sight = u_target.xz - frame.eye.xz, offset = in_translation.xz - frame.eye.xz;
    float reach = max(length(sight), 1.0), along = dot(offset, sight) / reach;
    float aside = abs(offset.x * sight.y - offset.y * sight.x) / reach - radius;
    float over = in_translation.y + 1.4 * in_scale.y - mix(frame.eye.y, u_target.y, (along + radius) / reach);
    return smoothstep(0.0, 3.0, min(min(reach - along - 0.5 * radius, 2.0 * over), 3.0 + 0.3 * along - aside));
}
#endif

void main() {
    vec3 resting = resting_position(), world = resting + sway();
#if defined(ROCK)
    v_solid = 1.0 - smoothstep(0.35, 0.65, in_the_way(in_scale.x));
#elif defined(DETAILED)
    float at_the_eye = 1.0 - smoothstep(3.5, 5.5, distance(in_translation, frame.eye));
    float is_plant = step(0.5, in_scale.y / in_scale.x);  // bones lie low, and stay
    world = mix(world, in_translation, 0.85 * is_plant * max(in_the_way(1.0), at_the_eye));
#else
    // The far floor has no depth, so a rock's foot is cut off where the floor would hide it.
    world.y = max(world.y, in_scale.x > 5.0 ? max(in_translation.y, -6.0) : in_translation.y);
#endif
    vec3 normal = normalize(rotated(in_normal / in_scale));
    // Only what is white, or grey, takes the tint.
    vec3 albedo = in_color * (in_color.r == in_color.b ? in_tint : vec3(1.0));
    albedo *= spotlight(world);
    float beyond = length(max(abs(world.xz) - u_field.xy, 0.0)) / u_field.z;
    float fog = mix(0.12 + 0.7 * smoothstep(18.0, 85.0, beyond), 1.0, water_fog(world));
#ifndef DETAILED
    v_color = mix(albedo * unshadowed(normal, in_emissive), frame.fog_color, fog);
#else
    Veil water = veil(world, fog);
    water.clear.r = mix(water.clear.r, water.clear.g, in_emissive * IMMERSION);  // coral fluoresces
    fog = 1.0 - water.clear.g;
    // A far rock keeps a lit side and a dark one, or it would be a flat shape.
    water.haze *= 0.87 + 0.09 * dot(normal, frame.to_sun);
    v_color = albedo * unshadowed(normal, in_emissive) * mix(vec3(0.22, 0.32, 0.5), vec3(1.0) + vec3(0.42, 0.22, 0.08) * IMMERSION, max((1.0 - 0.4 * IMMERSION) * sun_pool(world), 0.3 + 0.4 * in_emissive)) * water.clear + water.haze;
    float texel = clamp(in_scale.x * 0.04, 0.09, 0.4);
    v_uv = detail_uv(in_position * in_scale, in_normal, texel) + in_phase;
    v_detail = vec2(in_detail, detail_strength(world, texel) * (1.0 - fog) * (1.0 - 0.6 * IMMERSION));
#endif
#ifdef HAS_STATIC_SHADOWS
    float sunny = max(dot(normal, frame.to_sun), 0.0) * (1.0 - in_emissive) * (1.0 - fog);
    v_shadow = vec4(shadow_coordinates(resting, world, normal).now, 0.4 * sunny);
#endif
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
