#version 330 core
#include "grain.glsl"
#include "instance.glsl"
#include "lighting.glsl"
#include "shadow_space.glsl"

const float TEXEL = 0.45;

in vec3 in_normal;
in vec3 in_color;
in float in_material;
in float in_glow;  // 1 ignores light and shadow; whatever is over 1 pulses
in vec3 in_tint;
in float in_material_shift;

out vec2 v_uv;
flat out float v_material;
out vec3 v_shaded;
out vec3 v_sun;
out vec3 v_fog;
out float v_detail;
out vec3 v_still_shadow;
out vec3 v_moving_shadow;

void main() {
    vec3 resting = resting_position();
    vec3 world = resting + sway();
    vec3 normal = rotated(normalize(in_normal / in_scale));
    float fog = fog_at(world);
    fog = min(fog + 0.3 * fog * fog, 1.0);  // or an island would outlast the water that it is on
    float glow = min(in_glow, 1.0);
    vec3 albedo = in_color * in_tint * (1.0 - fog);

    v_uv = grain_uv(in_position * in_scale, in_normal, TEXEL) + in_phase;
    v_material = in_material + in_material_shift;
    v_shaded = albedo * mix(hemisphere_light(normal), vec3(1.0 + (in_glow - glow) * beat()), glow);
    v_sun = albedo * direct_light(normal) * (1.0 - glow);
    v_fog = frame.fog_color * fog;
    v_detail = texture_detail(pixels_across(world, normal) * TEXEL);
    // The still map holds models at rest, so a frond must not sway through its own shadow.
    v_still_shadow = shadow_lookup(resting, normal, frame.still_shadow_window);
    v_moving_shadow = shadow_lookup(world, normal, frame.moving_shadow_window);
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
