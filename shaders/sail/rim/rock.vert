#version 330 core
#include <attributes>  // VERTEX in render/scene/mesh.py, and ROCK in games/sail/view/rim/layout.py
#include "lib/detail.glsl"
#include "sail/rim/depths.glsl"

out vec2 v_uv;
out vec3 v_light;
out vec3 v_fog;
out vec2 v_face;  // how far below the top, and the texture's strength
out vec2 v_from_middle;  // over 1 on the top's border
flat out vec3 v_growth;

void main() {
    vec2 ground = in_centre + in_position.xz * in_half;
    vec3 world = vec3(ground.x, max(mix(in_heights.x, in_heights.y, in_position.y), sight_line(ground)), ground.y);
    float below_top = max(in_heights.y - world.y, 0.0);
    vec4 haze = deep_haze(world);

    v_uv = detail_uv(world, in_normal, 1.5 * RIM_TEXEL * GRAIN_TEXELS / DETAIL_TEXELS);
    v_light = deep_light(world, in_normal, 0.15) * (1.0 - 0.3 * depth_of(world)) / (1.0 + 0.012 * below_top) * (1.0 - haze.a);
    v_light *= 1.0 + 0.3 * frame.lamps;  // or dark stone would be lost at night
    v_fog = haze.rgb * haze.a;
    v_face = vec2(in_normal.y > 0.5 ? -1.0 : below_top, texture_strength(world, in_normal, RIM_TEXEL));
    v_from_middle = in_position.xz * in_half / (in_half - RIM_TEXEL) * in_normal.y;
    v_growth = in_cap;
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
