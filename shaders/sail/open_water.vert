#version 330 core
#include <attributes>  // OPEN in games/sail/view/water.py
#include "lib/corner.glsl"
#include "sail/fog.glsl"
#include "sail/water_cache.glsl"

// Many tile tops as one quad. A software rasteriser shades the pixels along every edge twice.

out vec2 v_uv;
out vec2 v_from_focus;  // in depths of the fog
flat out float v_fog_start;
flat out vec3 v_light;
flat out vec3 v_fog_color;

void main() {
    const vec3 UP = vec3(0.0, 1.0, 0.0);
    vec2 ground = mix(in_first, in_last, strip_corner().yx);
    float fog_depth = frame.fog_range.y - frame.fog_range.x;

    v_uv = (ground + u_half_extent) / (TEXEL * CACHE_TEXELS);
    v_from_focus = (ground - frame.focus.xz) / fog_depth;
    v_fog_start = frame.fog_range.x / fog_depth;
    v_light = unshadowed(UP, 0.0);
    v_fog_color = frame.fog_color;
    gl_Position = frame.view_projection * vec4(ground.x, 0.0, ground.y, 1.0);
}
