#version 330 core
#include "sail/water_cache.glsl"

// Paints one texel of water, once. Alpha is the moment in the wave cycle at which the texel
// lights up as a crest, or 0 for never.

uniform sampler2DArray u_waters;  // one layer for each biome
uniform sampler2D u_noise;        // four fields of smooth noise
uniform sampler2D u_tiles;        // biome, tone, island centre from the tile's centre
uniform sampler2D u_islands;      // half side (0 for none), facing
uniform vec3 u_shallows[BIOMES];
uniform vec3 u_foam[BIOMES];

in vec2 v_texel;

out vec4 f_color;

ivec2 tile_of(vec2 texel) {
    return clamp(ivec2(floor(texel / float(TILE_TEXELS))), ivec2(0), textureSize(u_tiles, 0) - 1);
}

vec4 noise_at(ivec2 texel) {
    return texelFetch(u_noise, texel % textureSize(u_noise, 0), 0) * 2.0 - 1.0;
}

int biome_at(vec2 texel) {
    return int(texelFetch(u_tiles, tile_of(texel), 0).x);
}

vec4 water(int biome) {
    return texelFetch(u_waters, ivec3(ivec2(v_texel) % textureSize(u_waters, 0).xy, biome), 0);
}

float distance_to_island(ivec2 tile) {
    vec3 island = texelFetch(u_islands, tile, 0).xyz;
    vec2 offset = v_texel * TEXEL - (vec2(tile) + 0.5) * TILE - texelFetch(u_tiles, tile, 0).zw;
    vec2 local = vec2(dot(offset, island.yz), dot(offset, vec2(-island.z, island.y)));
    return island.x > 0.0 ? length(max(abs(local) - island.x, 0.0)) : 1e3;
}

float distance_to_shore() {
    float nearest = 1e3;
    for (int corner = 0; corner < 4; corner++) {
        vec2 toward = vec2(corner & 1, corner >> 1) - 0.5;
        nearest = min(nearest, distance_to_island(tile_of(v_texel + toward * float(TILE_TEXELS))));
    }
    return nearest;
}

// Surf marks the rim too, so that the boat is not stopped by nothing.
float distance_to_rim() {
    vec2 inside = min(v_texel, vec2(textureSize(u_tiles, 0) * TILE_TEXELS) - v_texel);
    return min(inside.x, inside.y) * TEXEL;
}

void main() {
    ivec2 texel = ivec2(v_texel);
    vec4 noise = noise_at(texel);
    float dither = float((texel.x + texel.y) & 1) - 0.5;

    // Neighbouring biomes bleed a few ragged texels into each other.
    int own = biome_at(v_texel);
    vec4 color = water(own);
    vec2 ragged = noise.xy * 5.0 + dither * 1.5;
    vec3 blend = water(biome_at(v_texel + ragged + vec2(3.0, 3.0))).rgb
               + water(biome_at(v_texel + ragged - vec2(3.0, 3.0))).rgb
               + water(biome_at(v_texel + ragged + vec2(-3.0, 3.0))).rgb
               + water(biome_at(v_texel + ragged + vec2(3.0, -3.0))).rgb;
    color.rgb = mix(color.rgb, blend * 0.25, 0.8) * texelFetch(u_tiles, tile_of(v_texel), 0).y;

    float shore = min(distance_to_shore(), distance_to_rim() * (0.75 + noise.x * 0.35));
    float depth = shore * (1.0 + noise.z * 0.3) + dither * 0.3;
    float shelf = depth < 2.4 ? 0.8 : depth < 4.0 ? 0.5 : depth < 5.8 ? 0.22 : 0.0;
    color.rgb = mix(color.rgb, u_shallows[own], shelf);
    if (shore < 0.85 + noise.w * 0.55) {
        color = vec4(u_foam[own], 0.0);
    } else if (shore < 3.2) {
        // Broken rings of surf, which light up from the outside in.
        float moment = fract(-shore * 0.2 + noise.x * 0.06);
        color.a = noise.w + 1.0 > shore * 0.45 ? max(moment, 0.01) : 0.0;
    }
    f_color = color;
}
