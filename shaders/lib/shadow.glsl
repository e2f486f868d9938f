#include "lib/shadow_space.glsl"

uniform sampler2DShadow u_static_shadows;
uniform sampler2DShadow u_next_shadows;
uniform sampler2DShadow u_dynamic_shadows;
uniform sampler2DShadow u_occlusion;

float shadow_sample(sampler2DShadow map, vec3 at) {
#if defined(FINE) && !defined(COARSE)
    // PCF: three filtered taps in a triangle, each of which averages four texels.
    return (textureOffset(map, at, ivec2(-1, -1)) + textureOffset(map, at, ivec2(1, 0))
          + textureOffset(map, at, ivec2(0, 1))) / 3.0;
#else
    return texture(map, at);
#endif
}

// The fraction of sunlight that gets past what stands still. A map that was redrawn as the sun
// moved would crawl, texel by texel, so two that are kept are cross-faded instead.
float static_visibility(vec3 now, vec2 next) {
#if !defined(HAS_STATIC_SHADOWS)
    return 1.0;
#elif defined(HAS_SKY) && !defined(ONE_SHADOW_MAP)
    float later = shadow_sample(u_next_shadows, vec3(next, now.z));
    return mix(shadow_sample(u_static_shadows, now), later, frame.shadow_blend);
#else
    return shadow_sample(u_static_shadows, now);
#endif
}

float dynamic_visibility(vec3 at) {
#if !defined(HAS_DYNAMIC_SHADOWS)
    return 1.0;
#elif defined(HARD_DYNAMIC_SHADOWS)
    return texture(u_dynamic_shadows, at);
#else
    return shadow_sample(u_dynamic_shadows, at);
#endif
}

// Contact shading: the fraction of the sky that nothing close by and overhead hides.
float sky_visibility(vec3 world, vec3 normal) {
#ifdef CONTACT_SHADING
    float scale = min(frame.occlusion_bounds.w / OCCLUSION_TEXEL, 1.0);  // less for small casters
    vec3 point = world + normal * vec3(1.8, 0.0, 1.8) * scale + vec3(0.0, 0.45 * scale, 0.0);
    vec3 at = shadow_space(point, frame.occlusion_bounds, vec2(0.0));
    float open = textureOffset(u_occlusion, at, ivec2(-2, -1)) + textureOffset(u_occlusion, at, ivec2(2, -1))
               + textureOffset(u_occlusion, at, ivec2(0, 2));
    return 0.4 + 0.2 * open;
#else
    return 1.0;
#endif
}
