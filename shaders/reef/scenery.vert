#version 330 core
#include "lib/detail.glsl"
#include "lib/instance.glsl"
#include "lib/shadow_space.glsl"
#include "reef/fog.glsl"

out vec3 v_color;
out vec2 v_uv;
flat out vec2 v_detail;
out vec4 v_shadow;  // its place in the map, and how much of its light a shadow takes

void main() {
    vec3 resting = resting_position(), world = resting + sway();
    vec3 normal = normalize(rotated(in_normal / in_scale));
    // Only what is white, or grey, takes the tint.
    vec3 albedo = in_color * (in_color.r == in_color.b ? in_tint : vec3(1.0));
    float fog = mix(0.14, 1.0, water_fog(world));
    v_color = mix(albedo * unshadowed(normal, in_emissive), frame.fog_color, fog);
#ifdef DETAILED
    float texel = clamp(in_scale.x * 0.04, 0.09, 0.4);
    v_uv = detail_uv(in_position * in_scale, in_normal, texel) + in_phase;
    v_detail = vec2(in_detail, detail_strength(world, texel) * (1.0 - fog));
#endif
#ifdef HAS_STATIC_SHADOWS
    float sunny = max(dot(normal, frame.to_sun), 0.0) * (1.0 - in_emissive) * (1.0 - fog);
    v_shadow = vec4(shadow_coordinates(resting, world, normal).now, 0.4 * sunny);
#endif
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
