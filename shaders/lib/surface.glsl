#include "lib/detail.glsl"
#include "lib/fog.glsl"
#include "lib/output.glsl"
#include "lib/shadow.glsl"

// For a fragment shader that follows engine/model.vert.

uniform sampler2DArray u_detail;

in vec3 v_world;
in vec3 v_normal;
in vec3 v_albedo;  // for a shader that does its own lighting
in vec2 v_uv;
flat in float v_detail_layer;
in vec3 v_ambient;  // the albedo under each part of the light
in vec3 v_sun;
#ifdef PER_VERTEX
in float v_detail_strength;
in vec3 v_fog;
#endif

// The albedo, times the detail texture and the shadowed light.
vec3 lit_surface() {
#ifdef PER_VERTEX
    float strength = v_detail_strength;
#else
    float strength = texture_strength(v_world, v_normal, DETAIL_TEXEL_SIZE);
#endif
    vec3 detail = detail_factor(u_detail, v_uv, v_detail_layer, strength);
    return detail * (v_ambient + v_sun * sun_visibility());
}

vec3 fogged(vec3 color) {
#ifdef PER_VERTEX
    return color + v_fog;  // the vertex shader has already dimmed the albedo
#else
    return mix(color, frame.fog_color, fog_at(v_world));
#endif
}
