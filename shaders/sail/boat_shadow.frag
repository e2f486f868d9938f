#version 330 core
#define SKIP_DYNAMIC_SHADOWS
#ifndef FINE
#define SKIP_STATIC_SHADOWS  // in `fast` they are in the cache's alpha
#endif
#include "lib/shadow.glsl"
#include "sail/water_cache.glsl"

// Multiplies the water. What scenery has shaded already is not shaded twice.

uniform sampler2D u_cache;

in vec2 v_uv;

out vec4 f_color;

void main() {
    float shaded = 1.0 - shadow_sample(u_dynamic_shadows, v_dynamic_shadow);
    float sun = texture(u_cache, v_uv).a * sun_visibility();
    f_color = vec4(mix(SHADE, vec3(1.0), sun * (1.0 - shaded)) / mix(SHADE, vec3(1.0), sun), 1.0);
}
