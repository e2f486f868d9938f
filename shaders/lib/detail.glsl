#include <frame>
#include "lib/texels.glsl"

// The detail texture of render/detail.py.

// Projects along the normal's main axis after scaling, so texels are one size on every mesh.
vec2 detail_uv(vec3 local, vec3 normal, float texel_size) {
    vec3 facing = abs(normal);
    vec2 side = facing.x > facing.z ? local.zy : local.xy;
    return (facing.y > 0.7 ? local.xz : side) / (DETAIL_TEXELS * texel_size);
}

#ifdef FRAGMENT_SHADER
// What to multiply the albedo by. Mid grey leaves it as it is.
vec3 detail_factor(sampler2DArray details, vec2 uv, float layer, float strength) {
#ifdef PLAIN
    return vec3(1.0);
#elif defined(FINE)
    uv = crisp(uv * DETAIL_TEXELS, fwidth(uv) * DETAIL_TEXELS) / DETAIL_TEXELS;
#endif
    return 1.0 + (texture(details, vec3(uv, layer)).rgb * 2.0 - 1.0) * strength;
}
#endif

// Texels smaller than a pixel sparkle, so textures fade to their mean color before then.
// On a software rasteriser this costs far less than mipmaps.
float texture_strength(vec3 world, vec3 normal, float texel_size) {
    vec3 to_eye = frame.eye - world;
    float pixels = frame.pixels_per_unit * abs(dot(normal, to_eye)) / dot(to_eye, to_eye);
    return smoothstep(0.1, 0.9, pixels * texel_size);
}
