#version 330 core
#include "lib/water.glsl"
#include "sail/sea/biomes.glsl"

// Paints one texel of the bed, once. With SHAPE, it is the depth, the distance to the shore, the
// water's murk, and whether something floats there. With SHARES, it is the biomes there and some
// noise. Otherwise it is the bed's color as it is seen
// through the water, and its glow: over a half for lava, and under it for what glows at night.

const float TERRACE = 1.15;  // the height of each step of the bed

uniform sampler2DArray u_sprites;  // what grows on each biome's bed; alpha is 1 if it glows
uniform sampler2D u_islands;       // for each tile: the centre, and the facing times the half side

in vec2 v_texel;

out vec4 f_color;

float distance_to_shore(vec2 ground) {
    ivec2 own = ivec2(v_texel) / TILE_TEXELS, last = textureSize(u_islands, 0) - 1;
    float nearest = SHORE_RANGE;
    for (int neighbour = 0; neighbour < 9; neighbour++) {
        ivec2 tile = clamp(own + ivec2(neighbour % 3, neighbour / 3) - 1, ivec2(0), last);
        vec4 island = texelFetch(u_islands, tile, 0);
        vec2 offset = ground - island.xy;
        float half_side = length(island.zw);
        vec2 local = vec2(dot(offset, island.zw), dot(offset, vec2(-island.w, island.z))) / half_side;
        nearest = min(nearest, length(max(abs(local) - half_side, 0.0)));
    }
    return nearest;
}

// Sand, silt or basalt, with the marks that water leaves on it.
vec3 sediment(vec4 shares, vec2 ground, vec4 noise, float shore) {
    vec3 open = mat4x3(vec3(0.42, 0.56, 0.66), vec3(0.92, 0.92, 0.84), vec3(0.56, 0.58, 0.4), vec3(0.56, 0.44, 0.38)) * shares;
    vec3 beach = mix(vec3(1.0, 0.96, 0.82), vec3(0.62, 0.52, 0.47), shares.w) * (1.0 - 0.2 * shares.z);
    vec3 color = mix(beach, open, floor(clamp(shore * 0.11 + noise.z - 0.6, 0.0, 1.0) * 3.0 + 0.5) / 3.0);
    float ripple = step(0.7, fract(ground.y * 0.42 + ground.x * 0.13 + noise.y * 7.0)) * step(0.5, noise.w);
    return color * (1.0 - 0.045 * ripple);
}

void main() {
    vec2 ground = v_texel * TEXEL - u_half_extent;
    vec4 shares = biome_shares(ground, border_waver(ground));
    vec4 broad = noise_at(ground * 0.8 + 40.0), noise = noise_at(ground * 1.9);
    float shore = distance_to_shore(ground);
    float relief = (broad.x - 0.5) * 2.6 + (broad.y - 0.5) * 1.6 + (noise.y - 0.5) * 0.8;
    float open = max(dot(shares, BED_DEPTHS) + relief * dot(shares, BED_RELIEFS), 1.3);
    float shelf = SHORE_DEPTH + shore * (SHELF_SLOPE + 0.016 * shore) * (0.4 + noise.y + 0.2 * noise.z);
    float smooth_depth = min(open, mix(shelf, open, smoothstep(0.7, 1.0, shore / SHORE_RANGE)));
    float level = floor(smooth_depth / TERRACE), depth = (level + 0.6) * TERRACE;

    vec3 layer = vec3(v_texel / SPRITE_TEXELS, main_biome(shares));
    vec4 sprite = textureLod(u_sprites, layer, 0.0) * step(1.6, shore);
    float is_sprite = step(0.25, sprite.a);
    float murk = murk_of(shares, depth * (1.0 - 0.3 * is_sprite * shares.y));
    depth *= 1.0 - is_sprite * (0.15 + 0.45 * shares.y);  // coral stands up towards the light

#if defined(SHARES)
    f_color = vec4(shares.yzw, border_waver(ground).x + 0.5);
#elif defined(SHAPE)
    float floats = step(0.7, max(shares.z, shares.w)) * step(1.2, shore);
    f_color = vec4(smooth_depth / DEPTH_RANGE, shore / SHORE_RANGE, murk, floats);
#else
    // A step has a lit lip, and a shadow at its foot.
    float uphill = smooth_depth - dFdx(smooth_depth) * 0.6 - dFdy(smooth_depth) * 1.1;
    vec3 color = sediment(shares, ground, noise, shore) * (1.0 + 0.12 * sign(floor(uphill / TERRACE) - level));
    color *= 1.0 - step(0.05, sprite.a) * 0.27;  // the sprites' own shadows
    vec3 seen = to_linear(mix(color, sprite.rgb, is_sprite)) * transmittance(absorption_of(shares), depth + 0.9 * (1.0 - is_sprite));
    float glow = step(0.75, sprite.a) * 0.45;

    // A few hot veins wind through the basalt, and fade with depth. A net of them would look dry.
    float vein = abs(noise.y + noise.z * 0.35 + noise.w * 0.12 - 0.735);
    float basalt = smoothstep(0.6, 0.9, shares.w) * (1.0 - is_sprite);
    float heat = basalt * clamp((broad.z - 0.56) * 6.0 + max(0.9 - abs(shore - 4.0) * 0.2, 0.0), 0.0, 1.0);
    seen += vec3(0.06, 0.012, 0.001) * floor(heat * max(1.0 - vein * 9.0, 0.0) * 3.5);
    if (vein < 0.024 * heat - 0.004) {
        seen = mix(vec3(0.62, 0.075, 0.012), vec3(1.0, 0.36, 0.04), step(vein, 0.024 * heat - 0.016));
        seen *= exp(-0.15 * depth);
        glow = 1.0;
    }
    f_color = vec4(to_display(seen), glow);
#endif
}
