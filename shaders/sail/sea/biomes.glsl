#include "lib/noise.glsl"
#include "sail/water_cache.glsl"

// The biomes' share of the water at a place, and the tables that those shares weigh.

uniform sampler2D u_biomes;  // a texel for each tile, with a channel for each biome

// Neighbours run into each other along a wavering line.
vec4 biome_shares(vec2 ground, vec2 waver) {
    vec4 shares = textureLod(u_biomes, (ground + waver * 17.0) / (2.0 * u_half_extent) + 0.5, 0.0);
    shares *= shares;
    shares *= shares;
    return shares / dot(shares, vec4(1.0));
}

vec2 border_waver(vec2 ground) {
    return noise_at(ground * 1.1).yz - 0.5;
}

float main_biome(vec4 shares) {
    float most = max(max(shares.x, shares.y), max(shares.z, shares.w));
    return shares.x == most ? 0.0 : shares.y == most ? 1.0 : shares.z == most ? 2.0 : 3.0;
}

vec3 absorption_of(vec4 shares) {
    return vec3(dot(shares, ABSORPTION_RED), dot(shares, ABSORPTION_GREEN), dot(shares, ABSORPTION_BLUE));
}

// The linear color of the water itself, where it is too deep to see the bed.
vec3 scatter_of(vec4 shares) {
    return vec3(dot(shares, SCATTER_RED), dot(shares, SCATTER_GREEN), dot(shares, SCATTER_BLUE));
}

// How much of that color there is over a bed at some depth.
float murk_of(vec4 shares, float depth) {
    return 1.0 - exp(-dot(shares, MURK) * depth);
}
