// The fraction of sunlight that reaches a fragment. A lookup is the dearest thing in a fragment
// shader, so a shader can leave either map out, with a SKIP_ define before this include.
uniform sampler2DShadow u_static_shadows;
uniform sampler2DShadow u_dynamic_shadows;

in vec3 v_static_shadow;
in vec3 v_dynamic_shadow;

float shadow_sample(sampler2DShadow map, vec3 at) {
#ifdef FINE
    // PCF: four filtered taps, a texel out on each diagonal, average a block of 4x4 texels.
    return 0.25 * (textureOffset(map, at, ivec2(-1, -1)) + textureOffset(map, at, ivec2(1, -1))
                 + textureOffset(map, at, ivec2(-1, 1)) + textureOffset(map, at, ivec2(1, 1)));
#else
    return texture(map, at);
#endif
}

float sun_visibility() {
    float lit = 1.0;
#if defined(HAS_STATIC_SHADOWS) && !defined(SKIP_STATIC_SHADOWS)
    lit *= shadow_sample(u_static_shadows, v_static_shadow);
#endif
#if defined(HAS_DYNAMIC_SHADOWS) && !defined(SKIP_DYNAMIC_SHADOWS)
    lit *= shadow_sample(u_dynamic_shadows, v_dynamic_shadow);
#endif
    return lit;
}
