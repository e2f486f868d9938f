#version 330 core
#include "lib/corner.glsl"
#include "lib/shadow_space.glsl"
#include "sail/water_cache.glsl"

// The square of water that the boat's shadow map covers.

out vec2 v_uv;
out vec3 v_static_shadow;
out vec3 v_dynamic_shadow;

void main() {
    vec4 bounds = frame.dynamic_shadow_bounds;
    vec2 ground = bounds.xy + (strip_corner().yx - 0.5) / bounds.z;
    ground = clamp(ground, -u_half_extent, u_half_extent);
    vec3 world = vec3(ground.x, 0.0, ground.y);

    v_uv = (ground + u_half_extent) / (TEXEL * CACHE_TEXELS);
    v_static_shadow = shadow_space(world, frame.static_shadow_bounds);
    v_dynamic_shadow = shadow_space(world, bounds);
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
