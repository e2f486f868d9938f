#version 330 core
#include <attributes>  // a block of one tile, and TILE in games/sail/view/water.py
#include "lib/detail.glsl"
#include "sail/fog.glsl"
#include "lib/shadow_space.glsl"
#include "sail/water_cache.glsl"

const float RIM_HAZE = 0.22;

out vec2 v_uv;
flat out vec2 v_centre_uv;
out vec3 v_gain;
out vec3 v_haze;
out vec3 v_world;
out vec3 v_static_shadow;

void main() {
    vec3 world = in_position + vec3(in_centre.x, 0.0, in_centre.y);
    // Blocks touch, so a side shows only at the rim. Elsewhere it is folded away.
    world.y *= float(past_rim(in_centre + in_normal.xz * TILE) > 0.0);

    float fog = mix(fog_at(world), 1.0, RIM_HAZE * smoothstep(-TILE, 0.0, past_rim(world.xz)));
    vec3 light = unshadowed(in_normal, 0.0) * (1.0 - fog);
    light *= 1.0 + world.y * vec3(0.15, 0.08, 0.03);  // deep water loses its red first
    float detail = texture_strength(world, in_normal, TEXEL);

    // A side carries on the top's pattern, as if the water poured over the edge. The inset keeps
    // the outermost pixels on their own tile.
    vec2 ground = in_centre + in_position.xz * 0.999 + in_normal.xz * world.y;
    v_uv = (ground + u_half_extent) / (TEXEL * CACHE_TEXELS);
    v_centre_uv = (in_centre + u_half_extent) / (TEXEL * CACHE_TEXELS);
    v_gain = light * detail;
    v_haze = light * in_mean_color * (1.0 - detail) + frame.fog_color * fog;
    v_world = world;
    v_static_shadow = shadow_space(world, frame.static_shadow_bounds);
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
