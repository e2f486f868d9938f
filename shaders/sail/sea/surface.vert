#version 330 core
#include <attributes>  // a grid over one tile, and CENTRE in games/sail/view/sea/water.py
#include "lib/water_views.glsl"
#include "lib/fog.glsl"
#include "sail/past_rim.glsl"
#include "sail/sea/biomes.glsl"

out vec2 v_texel;
out vec3 v_to_eye;
out vec4 v_fog;
out vec3 v_absorption;
out vec4 v_scatter;  // lit, and how murky the water is
flat out vec4 v_to_picture;

void main() {
    vec2 ground = in_centre + in_place;
    float inside = smoothstep(0.0, TILE, -past_rim(ground));
    vec3 world = vec3(ground.x, swell(ground, frame.time).z * inside, ground.y);
    vec4 shares = biome_shares(ground, vec2(0.0));
    Light light = shade(UP, 0.5);

    v_texel = (ground + u_half_extent) / TEXEL;
    v_to_eye = frame.eye - world;
    v_fog = vec4(fog_color_at(world), fog_at(world));
    v_absorption = absorption_of(shares);
    v_scatter = vec4(scatter_of(shares) * (light.ambient + light.sun), dot(shares, MURK));
    v_to_picture = world_to_picture();
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
