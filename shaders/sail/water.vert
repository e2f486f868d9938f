#version 330 core
#include "lighting.glsl"
#include "shadow_space.glsl"
#include "sail/chart.glsl"

const float RIM_HAZE = 0.22;

in vec3 in_position;  // a block of one tile, its top at the waterline
in vec3 in_normal;

in vec2 in_centre;
in vec3 in_mean_color;

out vec2 v_uv;
flat out vec2 v_centre_uv;
out vec3 v_gain;
out vec3 v_haze;
out vec3 v_world;
out vec3 v_still_shadow;

void main() {
    vec3 world = in_position + vec3(in_centre.x, 0.0, in_centre.y);
    // Blocks touch, so a side shows only at the rim. Elsewhere it is folded away.
    world.y *= float(past_rim(in_centre + in_normal.xz * TILE) > 0.0);

    float fog = mix(fog_at(world), 1.0, RIM_HAZE * smoothstep(-TILE, 0.0, past_rim(world.xz)));
    vec3 light = (hemisphere_light(in_normal) + direct_light(in_normal)) * (1.0 - fog);
    light *= 1.0 + world.y * vec3(0.15, 0.08, 0.03);  // deep water loses its red first
    float detail = texture_detail(pixels_across(world, in_normal) * TEXEL);

    // A side carries on the top's pattern, as if the water poured over the edge. The inset keeps
    // the outermost pixels on their own tile.
    vec2 ground = in_centre + in_position.xz * 0.999 + in_normal.xz * world.y;
    v_uv = (ground + frame.half_extent) / (TEXEL * CHART_TEXELS);
    v_centre_uv = (in_centre + frame.half_extent) / (TEXEL * CHART_TEXELS);
    v_gain = light * detail;
    v_haze = light * in_mean_color * (1.0 - detail) + frame.fog_color * fog;
    v_world = world;
    v_still_shadow = shadow_space(world, frame.still_shadow_window);
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
