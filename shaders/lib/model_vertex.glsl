#include "lib/detail.glsl"
#include "lib/fog.glsl"
#include "lib/instance.glsl"
#include "lib/model.glsl"
#include "lib/shadow_space.glsl"

// The vertex stage of the default material, for a vertex shader that moves a mesh in its own way.

out vec3 v_world;
out vec3 v_normal;
out vec3 v_albedo;
out vec2 v_uv;
flat out float v_detail_layer;
out vec3 v_static_shadow;
out vec2 v_next_shadow;
out vec3 v_dynamic_shadow;
#ifdef PER_VERTEX
out vec3 v_shaded;  // the albedo in shadow, and what the sun adds to that
out vec3 v_sunlit;
out float v_detail_strength;
out vec3 v_fog;
#else
out vec2 v_material;  // translucency and emission
#endif
#ifdef HAS_TEXCOORD
out vec2 v_texcoord;
flat out float v_texture_layer;
#endif
#ifdef VERTEX_FOG
out vec4 v_haze;    // the fog's color and fraction
out vec2 v_fading;  // the cloud shadow, and the texture's strength
#endif

// `resting` is where the static shadow map has the vertex.
void output_vertex(vec3 resting, vec3 world, vec3 normal) {
#ifdef ABOVE_WATER
    // For water that writes no depth: what would be under it is pressed flat against the surface.
    world.y = max(world.y, 0.0);
#endif
#ifdef PLAIN
    float emission = 0.0, translucency = 0.0;
#else
    float emission = in_emissive + in_night_emissive * frame.lamps, translucency = in_translucency;
    emission += max(emission - 1.0, 0.0) * 0.35 * sway_wave();
#endif
    vec3 albedo = in_color * in_tint;
#ifdef PER_VERTEX
    float fog = fog_at(world);
#ifndef PLAIN
    fog = min(fog + 0.3 * fog * fog, 1.0);  // or a model would outlast the ground that it is on
#endif
    Light light = shade(normal, translucency);
    vec3 ambient = light.ambient + lamp_light(world, normal), seen = albedo * (1.0 - fog);
    emission = min(emission, 1.0 + 0.2 * emission);  // with no tone map, more would change its hue
    v_shaded = seen * with_emission(ambient, emission);
    v_sunlit = seen * with_emission(ambient + light.sun * cloud_shadow(world.xz), emission) - v_shaded;
    v_fog = fog_color_at(world) * fog;
    v_detail_strength = texture_strength(world, normal, DETAIL_TEXEL_SIZE);
#else
    v_material = vec2(translucency, emission);
#endif
#ifdef VERTEX_FOG
    v_haze = vec4(fog_color_at(world), fog_at(world));
    v_fading = vec2(cloud_shadow(world.xz), texture_strength(world, normal, DETAIL_TEXEL_SIZE));
#endif
#ifdef HAS_TEXCOORD
    v_texcoord = in_texcoord.xy;
    v_texture_layer = in_texcoord.z;
#endif

    v_world = world;
    v_normal = normal;
    v_albedo = albedo;
    v_uv = detail_uv(in_position * in_scale, in_normal, DETAIL_TEXEL_SIZE) + in_phase;
    v_detail_layer = in_detail + in_detail_offset;
    ShadowCoordinates shadow = shadow_coordinates(resting, world, normal);
    v_static_shadow = shadow.now;
    v_next_shadow = shadow.next;
    v_dynamic_shadow = shadow.dynamic;
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
