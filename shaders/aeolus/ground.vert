#version 330 core
#include "lib/detail.glsl"
#include "lib/instance.glsl"
#include "lib/model.glsl"
#include "lib/shadow_space.glsl"

// An island's ground in `fast`. It never moves, and nothing fogs it.

out vec3 v_color;
out vec2 v_uv;
out vec3 v_shadow;
flat out vec4 v_shade;  // what shadow leaves of the color, and the layer of the detail texture
flat out float v_detail_strength;

void main() {
    vec3 world = in_position * in_scale;
    world.y = max(world.y, 0.0);
    Light light = shade(in_normal, 0.0);
    float emission = in_night_emissive * frame.lamps;
    vec3 sunlit = with_emission(light.ambient + light.sun, emission);
    v_color = in_color * in_tint * sunlit;
    v_shade = vec4(with_emission(light.ambient, emission) / sunlit, in_detail);
    v_uv = detail_uv(world, in_normal, DETAIL_TEXEL_SIZE);
    v_detail_strength = texture_strength(world, in_normal, DETAIL_TEXEL_SIZE);
    v_shadow = shadow_coordinates(world, world, in_normal).now;
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
