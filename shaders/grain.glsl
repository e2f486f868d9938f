// The pixel grain of every model (render/materials.py).

const float GRAIN_TEXELS = 32.0;

// Projects along the normal's main axis after scaling, so texels are one size on every model.
vec2 grain_uv(vec3 local, vec3 normal, float texel) {
    vec3 facing = abs(normal);
    vec2 side = facing.x > facing.z ? local.zy : local.xy;
    return (facing.y > 0.7 ? local.xz : side) / (GRAIN_TEXELS * texel);
}

// Mid grey leaves a colour as it is.
vec3 grain(sampler2DArray materials, vec2 uv, float material, float detail) {
    return 1.0 + (texture(materials, vec3(uv, material)).rgb * 2.0 - 1.0) * detail;
}
