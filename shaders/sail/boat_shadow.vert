#version 330 core
#include "corner.glsl"
#include "shadow_space.glsl"
#include "sail/chart.glsl"

// The square of water that the boat's shadow map covers.

out vec2 v_uv;
out vec3 v_still_shadow;
out vec3 v_moving_shadow;

void main() {
    vec4 window = frame.moving_shadow_window;
    vec2 ground = window.xy + (strip_corner().yx - 0.5) / window.z;
    ground = clamp(ground, -frame.half_extent, frame.half_extent);
    vec3 world = vec3(ground.x, 0.0, ground.y);

    v_uv = (ground + frame.half_extent) / (TEXEL * CHART_TEXELS);
    v_still_shadow = shadow_space(world, frame.still_shadow_window);
    v_moving_shadow = shadow_space(world, window);
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
