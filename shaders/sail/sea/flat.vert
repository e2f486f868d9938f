#version 330 core
#include <attributes>  // RECTANGLE in games/sail/view/sea/water.py
#include <frame>
#include "lib/corner.glsl"
#include "sail/water_cache.glsl"

// Many tile tops as one quad. A software rasteriser shades the pixels along every edge twice.

out vec2 v_uv;

void main() {
    vec2 ground = mix(in_first, in_last, strip_corner().yx);
    ground = clamp(ground, 0.01 - u_half_extent, u_half_extent - 0.01);  // past that, nothing is painted
    v_uv = (ground + u_half_extent) / (TEXEL * CACHE_TEXELS);
    gl_Position = frame.view_projection * vec4(ground.x, 0.0, ground.y, 1.0);
}
