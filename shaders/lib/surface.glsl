#include "lib/detail.glsl"
#include "lib/fog.glsl"
#include "lib/model.glsl"
#include "lib/output.glsl"
#include "lib/shadow.glsl"

// For a fragment shader that follows engine/model.vert. A lookup is the dearest thing in one,
// so a material can leave a shadow map out, with SKIP_STATIC_SHADOWS or SKIP_DYNAMIC_SHADOWS.

uniform sampler2DArray u_detail;

in vec3 v_world;
in vec3 v_normal;
in vec3 v_albedo;
in vec2 v_uv;
flat in float v_detail_layer;
in vec3 v_static_shadow;
in vec2 v_next_shadow;
in vec3 v_dynamic_shadow;
#ifdef PER_VERTEX
in vec3 v_shaded;
in vec3 v_sunlit;
in float v_detail_strength;
in vec3 v_fog;
#else
in vec2 v_material;
#endif
#ifdef VERTEX_FOG
in vec4 v_haze;
in vec2 v_fading;
#endif
#ifdef HAS_TEXCOORD
in vec2 v_texcoord;
flat in float v_texture_layer;  // -1 where the mesh has no texture
#endif
#ifdef HAS_TEXTURE
uniform sampler2DArray u_mesh_texture;
#endif

// The mesh's own texture, or white. It discards the fragment where the texture has a hole.
vec3 texture_color() {
#ifdef HAS_TEXTURE
    vec4 texel = texture(u_mesh_texture, vec3(v_texcoord, v_texture_layer));
    texel = v_texture_layer < 0.0 ? vec4(1.0) : texel;
#ifdef ALPHA_TEST
    if (texel.a < 0.5) discard;
#endif
    return texel.rgb;
#else
    return vec3(1.0);
#endif
}

float sun_visibility() {
    float lit = 1.0;
#ifndef SKIP_STATIC_SHADOWS
    lit *= static_visibility(v_static_shadow, v_next_shadow);
#endif
#ifndef SKIP_DYNAMIC_SHADOWS
    lit *= dynamic_visibility(v_dynamic_shadow);
#endif
    return lit;
}

// The albedo, times the textures and the shadowed light.
vec3 lit_surface() {
#ifdef PER_VERTEX
    vec3 detail = detail_factor(u_detail, v_uv, v_detail_layer, v_detail_strength);
    return detail * texture_color() * (v_shaded + v_sunlit * sun_visibility());
#else
#ifdef VERTEX_FOG
    float cloud = v_fading.x, strength = v_fading.y;
#else
    float cloud = cloud_shadow(v_world.xz), strength = texture_strength(v_world, v_normal, DETAIL_TEXEL_SIZE);
#endif
    vec3 detail = detail_factor(u_detail, v_uv, v_detail_layer, strength);
    Light light = shade(v_normal, v_material.x);
    // Some sunlight comes through what is translucent, and so through its own shadow.
    float sun = mix(sun_visibility(), 1.0, 0.5 * v_material.x) * cloud;
    // Contact shading takes some of the sun too, or it would not show by day.
    float open = mix(sky_visibility(v_world, v_normal), 1.0, v_material.x);
    vec3 sum = light.ambient * open + light.sun * sun * (0.6 + 0.4 * open) + lamp_light(v_world, v_normal);
    return detail * texture_color() * v_albedo * with_emission(sum, v_material.y);
#endif
}

vec3 fogged(vec3 color) {
#ifdef PER_VERTEX
    return color + v_fog;  // the vertex shader has already dimmed the albedo
#elif defined(VERTEX_FOG)
    return mix(color, v_haze.rgb, v_haze.a);
#else
    return mix(color, fog_color_at(v_world), fog_at(v_world));
#endif
}
