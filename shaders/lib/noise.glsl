// The texture of render/noise.py. Its channels have blobs of 32, 16, 8 and 8 texels.
uniform sampler2D u_value_noise;

vec4 noise_at(vec2 texel) {
    return textureLod(u_value_noise, texel / NOISE_TEXELS, 0.0);
}

uniform sampler2D u_cell_noise;

// For what is drawn in texels as large as the noise's. In `fast`, a COARSE shader reads it with no
// filtering.
#if defined(COARSE) && !defined(FINE)
#define NOISE_TEXEL(map, texel) texelFetch(map, ivec2(floor(texel)) & (int(NOISE_TEXELS) - 1), 0)
#else
#define NOISE_TEXEL(map, texel) textureLod(map, (texel) / NOISE_TEXELS, 0.0)
#endif

vec4 noise_texel(vec2 texel) {
    return NOISE_TEXEL(u_value_noise, texel);
}

// The distances to the edge and to the middle of a Voronoi cell. A cell is about 16 texels across.
vec2 cell_texel(vec2 texel) {
    return NOISE_TEXEL(u_cell_noise, texel).xy;
}

// Three numbers from 0 to 1 for a cell, with no sine, whose precision differs between drivers.
vec3 hash(vec2 cell) {
    vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.1137, 0.0973));
    mixed += dot(mixed, mixed.yzx + 19.19);
    return fract((mixed.xxy + mixed.yzz) * mixed.zyx);
}
