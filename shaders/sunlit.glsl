// The share of sunlight that reaches a fragment. A lookup is the dearest thing in a fragment
// shader, so each is compiled in only where a caster can reach.
uniform sampler2DShadow u_still_shadows;
uniform sampler2DShadow u_moving_shadows;

in vec3 v_still_shadow;
in vec3 v_moving_shadow;

float shadow_sample(sampler2DShadow map, vec3 at) {
#ifdef FINE
    // Four filtered taps, a texel out on each diagonal, average a block of 4x4 texels.
    return 0.25 * (textureOffset(map, at, ivec2(-1, -1)) + textureOffset(map, at, ivec2(1, -1))
                 + textureOffset(map, at, ivec2(-1, 1)) + textureOffset(map, at, ivec2(1, 1)));
#else
    return texture(map, at);
#endif
}

float sunlit() {
    float lit = 1.0;
#ifdef STILL_SHADOWS
    lit *= shadow_sample(u_still_shadows, v_still_shadow);
#endif
#ifdef MOVING_SHADOWS
    lit *= shadow_sample(u_moving_shadows, v_moving_shadow);
#endif
    return lit;
}
