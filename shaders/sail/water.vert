#version 330 core
#include "lighting.glsl"
#include "shadow_space.glsl"
#include "sail/chart.glsl"
#include "sail/rim.glsl"

const float GLINT_SECONDS = 0.9;
const float RIM_HAZE = 0.18;

in vec3 in_position;  // a block of one tile, its top at the waterline
in vec3 in_normal;

in vec2 in_centre;
in vec3 in_mean_color;
in float in_explored_at;  // far in the future for an unexplored tile

out vec2 v_texel;
out vec3 v_shaded;
out vec3 v_sun;
out vec3 v_haze;
flat out vec4 v_seam;
flat out vec3 v_mean_color;
out vec2 v_sharpness;
out vec3 v_world;
out vec3 v_still_shadow;
out vec3 v_moving_shadow;

void main() {
    vec3 world = in_position + vec3(in_centre.x, 0.0, in_centre.y);
    // Blocks touch, so a side shows only at the rim. Elsewhere it is folded away.
    world.y *= float(past_rim(in_centre + in_normal.xz * TILE) > 0.0);

    float since_explored = frame.time - in_explored_at;
    float explored = step(0.0, since_explored);
    float glint = explored * max(1.0 - since_explored / GLINT_SECONDS, 0.0);
    float fog = mix(fog_at(world), 1.0, RIM_HAZE * smoothstep(-TILE, 0.0, past_rim(world.xz)));
    float brightness = (1.0 - fog) * (0.96 + 0.08 * explored) * (1.0 + world.y * 0.07);
    float pixels = pixels_across(world, in_normal);

    // A side carries on the top's pattern, as if the water poured over the edge.
    v_texel = (world.xz + in_normal.xz * world.y + u_half_extent) / TEXEL;
    v_shaded = hemisphere_light(in_normal) * brightness;
    v_sun = direct_light(in_normal) * brightness;
    v_haze = frame.fog_color * fog + (0.025 * explored + 0.12 * glint * glint) * (1.0 - fog);
    v_seam = mix(vec4(0.0, 0.04, 0.12, 0.3), vec4(1.0, 0.98, 0.85, 0.3), explored);
    v_mean_color = in_mean_color;
    v_sharpness = vec2(texture_detail(pixels * TEXEL), pixels * TEXEL);
    v_world = world;
    v_still_shadow = shadow_space(world, frame.still_shadow_window);
    v_moving_shadow = shadow_space(world, frame.moving_shadow_window);
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
