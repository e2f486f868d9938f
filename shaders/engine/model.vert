#version 330 core
#include "lib/detail.glsl"
#include "lib/fog.glsl"
#include "lib/instance.glsl"
#include "lib/lighting.glsl"
#include "lib/shadow_space.glsl"

// The default material. PER_VERTEX moves fog and the fading of detail here from the fragment
// shader, which is quicker, and looks the same where triangles are small.

out vec3 v_world;
out vec3 v_normal;
out vec3 v_albedo;
out vec2 v_uv;
flat out float v_detail_layer;
out vec3 v_ambient;
out vec3 v_sun;
out vec3 v_static_shadow;
out vec3 v_dynamic_shadow;
#ifdef PER_VERTEX
out float v_detail_strength;
out vec3 v_fog;
#endif

void main() {
    vec3 resting = resting_position();
    vec3 world = resting + sway();
    vec3 normal = rotated(normalize(in_normal / in_scale));
    float emissive = min(in_emissive, 1.0);  // whatever is over 1 pulses
    vec3 albedo = in_color * in_tint;
    Light light = shade(normal, emissive);
#ifdef PER_VERTEX
    float fog = fog_at(world);
    fog = min(fog + 0.3 * fog * fog, 1.0);  // or a model would outlast the ground that it is on
    albedo *= 1.0 - fog;
    v_fog = frame.fog_color * fog;
    v_detail_strength = texture_strength(world, normal, DETAIL_TEXEL_SIZE);
#endif

    v_world = world;
    v_normal = normal;
    v_albedo = albedo;
    v_uv = detail_uv(in_position * in_scale, in_normal, DETAIL_TEXEL_SIZE) + in_phase;
    v_detail_layer = in_detail + in_detail_offset;
    v_ambient = albedo * (light.ambient + (in_emissive - emissive) * sway_wave());
    v_sun = albedo * light.sun;
    // The static map holds meshes at rest, so a frond must not sway through its own shadow.
    v_static_shadow = shadow_lookup(resting, normal, frame.static_shadow_bounds);
    v_dynamic_shadow = shadow_lookup(world, normal, frame.dynamic_shadow_bounds);
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
