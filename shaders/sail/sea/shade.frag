#version 330 core
#define COARSE  // a texel of water is as large as the filters would be
#include "sail/sea/biomes.glsl"
#include "sail/sea/light.glsl"

// Brings one painted texel to life. `fine` keeps what is UNDER the surface, its SLOPE and what is
// OVER it apart, and joins them for each pixel. `fast` finishes the texel here, with its fog.

uniform sampler2D u_bed;
uniform sampler2D u_shape;
uniform sampler2D u_shares;
uniform sampler2DArray u_sprites;  // the later layers are what floats

in vec4 v_place;
in vec3 v_to_eye;
in vec3 v_static_shadow;
in vec2 v_next_shadow;
in vec3 v_dynamic_shadow;
in vec4 v_fog;
in vec3 v_sky;
in vec3 v_swell_phases;
flat in vec4 v_moment;
flat in vec4 v_weather;
flat in vec3 v_ambient;
flat in vec3 v_sun;
flat in vec3 v_sheen;
flat in vec3 v_glitter;
flat in vec3 v_glitter_source;
flat in vec2 v_right;

out vec4 f_color;

struct Texel {
    vec4 shares;
    float depth;
    float shore;
    float murk;
    float floats;
    float patches;  // broad noise
    vec3 to_eye;
    float detail;  // 0 where a texel is smaller than a pixel
    vec4 ripple;
    vec3 swell;
    vec2 slope;
    Wavelet wavelet;
    float lift;  // the height of the water, in a few flat tones
    float caustics;  // in patches, under the crests of the swell
    float explored;  // spreads from the tile's middle
    float front;     // the bright edge of that spreading
};

Texel this_texel() {
    Texel here;
    ivec2 painted = ivec2(v_place.xy) & (TILE_TEXELS * CACHE_TILES - 1);
    vec4 shares = texelFetch(u_shares, painted, 0);
    vec4 shape = texelFetch(u_shape, painted, 0);
    here.shares = vec4(max(1.0 - shares.x - shares.y - shares.z, 0.0), shares.xyz);
    here.depth = shape.x * DEPTH_RANGE;
    here.shore = shape.y * SHORE_RANGE;
    here.murk = shape.z;
    here.floats = shape.w;
    here.patches = shares.w;

    float time = v_moment.x, nearness = inversesqrt(dot(v_to_eye, v_to_eye));
    here.to_eye = v_to_eye * nearness;
    float pixels = v_moment.w * here.to_eye.y * nearness;
    here.detail = ramp(pixels, 0.75, 0.8);
    here.ripple = ripples(v_place.zw, time) * ramp(pixels, 0.16, 0.28);
    here.swell = swell_of(v_swell_phases) * swell_gain(v_weather.y);
    here.slope = water_slope(here.swell.xy, here.ripple, here.detail) * dot(here.shares, CHOP);
    here.wavelet = wavelet(v_place.xy, v_right, time, dot(here.shares, WAVELETS));
    here.lift = floor(here.swell.z * 4.5 + here.ripple.y * 2.2 + 0.5);
    here.caustics = caustics(v_place.zw, here.ripple, time) * here.detail * (1.0 - 0.7 * v_weather.y);
    here.caustics *= ramp(here.swell.z * 0.3 + shares.w + here.ripple.x * 0.4, 0.46 - 0.12 * here.shares.y, 0.3);

    vec2 within = fract(v_place.xy / float(TILE_TEXELS)) - 0.5;
    float behind = v_moment.y - dot(within, within) * 1.5 - 0.05 + here.ripple.x * 0.25;
    here.explored = step(0.0, behind);
    here.front = here.explored * max(1.0 - behind * 5.0, 0.0);
    return here;
}

// The light that comes up through the surface: from the bed, and from the water itself.
vec3 under(Texel here, SeaLight light) {
    vec2 texel = v_place.xy;
#ifndef FINE
    texel += floor(here.slope * min(here.depth, 2.5) * 2.2 + 0.5);  // refraction
    texel = clamp(texel, 0.5, 2.0 * u_half_extent / TEXEL - 0.5);
#endif
    vec4 bed = texture(u_bed, texel / CACHE_TEXELS);
    float lamps = v_weather.x, net = here.caustics * ramp(-here.depth, -5.5, 5.0);
    vec3 on_bed = light.ambient + light.sun * (0.72 + net * (dot(here.shares, CAUSTICS) + 0.3 * here.explored));
    float pulse = 1.0 + here.swell.z + here.ripple.x;
    float glow = (bed.a > 0.7 ? 0.7 + 0.9 * lamps : bed.a * lamps * 2.2 * here.detail) * pulse;
    vec3 body = (light.ambient + light.sun * (1.0 + 0.8 * net * (1.0 - here.murk))) * (1.0 + 0.13 * here.lift);
    // Water that has been sailed is clearer and brighter.
    vec3 scatter = scatter_of(here.shares);
    scatter = mix(scatter * 0.82, scatter * mix(vec3(1.5, 1.7, 1.35), vec3(1.1), here.shares.y) + vec3(0.006, 0.022, 0.026) * (here.shares.w + 0.3), here.explored);
    return to_linear(bed.rgb) * (on_bed + glow) * (0.82 + (0.5 - 0.2 * here.shares.y) * here.explored) + scatter * body * here.murk;
}

// A pale line wavers inside each edge of an explored tile that has an unexplored one beyond it.
float frontier(ivec2 within, Texel here) {
    int inset = 1 + int(here.ripple.x > 0.04), far_side = TILE_TEXELS - inset;
    int edges = int(within.x == inset) + 2 * int(within.x == far_side) + 4 * int(within.y == inset) + 8 * int(within.y == far_side);
    return float((edges & int(v_weather.w)) != 0) * here.explored * (0.95 + here.ripple.w * 0.6);
}

// A low sun or moon lays a path of light on the water. No real one would show from so high up.
float light_path(Texel here) {
    vec2 sunward = v_glitter_source.xz;
    float ahead = -dot(here.to_eye.xz, sunward), aside = here.to_eye.x * sunward.y - here.to_eye.z * sunward.x;
    float faced = ramp(sunward.x * v_right.y - sunward.y * v_right.x, 0.45, 0.5);
    return clamp(ahead * 1.5 - aside * aside * 10.0, 0.0, 1.0) * clamp(2.2 - 5.0 * v_glitter_source.y, 0.0, 1.0) * faced;
}

// Near the rim, foam is drawn out towards it.
float outflow(float time) {
    vec2 inside = u_half_extent - abs(v_place.zw);
    float from_rim = min(inside.x, inside.y), lane = fract(floor(inside.x < inside.y ? v_place.y : v_place.x) * 0.0773);
    float along = fract(from_rim * 0.045 + time * 0.4 + lane * lane * 57.0);
    return step(along, 0.5 - from_rim * 0.04) * max(fract(lane * 31.0) - 0.55, 0.0);
}

// What lies on the surface: sheen, seams, leaves, foam, glitter and mist.
vec4 over(Texel here, SeaLight light) {
    float time = v_moment.x, golden = v_moment.z, lamps = v_weather.x, detail = here.detail;
    vec3 lit = light.ambient + light.sun, luck = hash(floor(v_place.xy));

    // The swell catches the sky, in two tones, and so do the crests of wavelets. Dark water shows
    // that most, and would otherwise read as a floor. From low down, the mirror does this instead.
    float steepness = clamp(here.to_eye.y * 2.4 - 0.8, 0.2, 1.0), drawn = detail * steepness, streak = swell_streak(v_place.zw, here.swell.z, here.ripple, here.patches);
    float gloss = streak * drawn * (1.0 - 0.6 * v_weather.y);
    vec3 tint = mat4x3(vec3(0.3, 0.84, 1.3), vec3(0.3, 1.05, 1.4), vec3(0.3, 0.92, 1.15), vec3(0.5, 0.72, 0.95)) * here.shares;
    // At dusk the streaks are lilac, as the sky is overhead. On green that turns grey, so there they are blue.
    vec3 dusk = mix(vec3(0.62, 0.95, 4.6), vec3(0.1, 1.5, 7.0), here.shares.z);
    vec3 overhead = v_sheen * mix(tint * (1.0 + 0.9 * lamps), dusk, golden);
    vec4 color = layered(vec4(0.0), overhead, mix(dot(here.shares, GLOSS) * gloss, 0.025 + 0.17 * gloss, golden));
    color = layered(color, v_sheen * mix(tint, vec3(1.2), golden), dot(here.shares, SHEEN) * here.wavelet.line * drawn);
    // Blue water would swallow a warm lamp, so its light lies on the surface too.
    vec3 lamp = light.ambient - v_ambient;
    color = layered(color, lamp / (0.55 + lamp.r), min(luminance(lamp) * lamps * (1.5 + 2.0 * gloss), 0.6));

    ivec2 within = ivec2(v_place.xy) & (TILE_TEXELS - 1);
    bool is_seam = min(within.x, within.y) == 0 && min(v_place.x, v_place.y) > 1.0;  // but not on the rim
    float seam = is_seam ? (0.4 - 0.2 * here.explored) * detail : 0.0;
    color = layered(color, vec3(0.0), max(seam, 0.24 * here.wavelet.trough * drawn * here.shares.x));
    color = layered(color, vec3(0.42, 1.0, 0.8) * (0.4 + 0.5 * luminance(lit)), (0.4 + 0.4 * here.shares.y) * frontier(within, here) * detail);

    // Its flecks are thin lines across it: the sun is low in the east or the west, the moon in the north.
    float along = is_sun_up() ? v_place.z : v_place.w, path = light_path(here);
    float line = 0.5 - abs(fract(along * 0.4 + here.ripple.y * 0.9 + here.swell.z) - 0.5) * 4.0;
    float flecks = min(line, here.ripple.x * 0.8 + here.ripple.z * 0.7 + path * 0.55 - 0.5);
    float in_path = (0.1 * path + 0.3 * ramp(flecks, 0.0, 0.05) + 0.6 * ramp(flecks, 0.17, 0.05)) * min(path * 3.0, 1.0);
    vec3 path_color = v_glitter * mix(vec3(1.2, 1.3, 1.1), vec3(1.5, 1.6, 0.7), golden);
#ifndef FINE
    path_color /= max(path_color.r * 0.8, 1.0);  // with no tone map, gold would clip to yellow
#endif
    color = layered(color, path_color, in_path * (steepness - 0.2) * 1.2 * (1.0 - v_weather.y) * light.sun_fraction);

    vec2 bobbing = v_place.xy + floor(here.swell.xy * 18.0 + 0.5);
    vec4 afloat = texture(u_sprites, vec3(bobbing / SPRITE_TEXELS, 4.0 + step(0.5, here.shares.w)));
    float blossom = step(0.75, afloat.a);  // it opens once the tile has been sailed
    float floats = min(afloat.a * 2.0, 1.0) * here.floats * detail * mix(1.0, here.explored, blossom);
    color = layered(color, to_linear(afloat.rgb) * (lit + blossom * lamps * 0.7), floats);

    float height = here.swell.z - 1.0 + dot(here.shares, WHITECAPS) - 0.07 * v_weather.y;
    float foam = max(whitecap(here.wavelet, height) * steepness, shore_foam(here.shore, here.ripple, time + here.patches * 6.0));
    foam = max(max(foam, outflow(time)) * min(detail * 2.0, 1.0), (0.42 - 0.28 * here.shares.w) * detail * rain_rings(v_place.xy, time, v_weather.y));
    color = layered(color, FOAM * lit, foam);

    // Single texels twinkle: with the sun by day, with plankton at night where the boat has been,
    // and with gold as a tile is explored.
    float twinkle = max(1.0 - 7.0 * abs(fract(luck.y + time * 0.22) - 0.5), 0.0) * detail;
    color.rgb += light.sun * (2.4 * twinkle * step(luck.x, 0.003 + 0.006 * here.explored));
    color.rgb += vec3(0.1, 0.75, 0.85) * (twinkle * step(luck.x, 0.022 * here.explored) * lamps);
    color.rgb += vec3(1.2, 0.85, 0.25) * (here.front * step(luck.z, 0.14));
    float shine = glitter(water_normal(here.slope), here.to_eye, v_glitter_source);
    color.rgb += v_glitter * (shine * light.sun_fraction * (1.0 - foam));

    // Mist lies in ragged banks of three depths, which part round the boat.
    vec4 noise = noise_texel((v_place.zw - WIND * time) * vec2(1.2, 1.7));
    float thickness = noise.x * 3.2 + noise.y * 2.2 + here.ripple.x * 0.9 + luck.z * 0.1 - 2.55;
    thickness -= max(1.6 - 0.05 * distance(v_place.zw, frame.focus.xz), 0.0);
    float bank = ramp(thickness, 0.0, 0.06) + ramp(thickness, 0.35, 0.06) + ramp(thickness, 0.7, 0.06);
    vec3 mist = mix(to_linear(v_fog.rgb), luminance(to_linear(v_fog.rgb)) * vec3(0.75, 1.1, 1.3), 0.7) + 0.3 * light.ambient;  // so that it glows round a lamp
    return layered(color, mist, v_weather.z * (0.02 + 0.1 * bank));
}

void main() {
    Texel here = this_texel();
    vec3 world = vec3(v_place.z, 0.0, v_place.w);
    ShadowCoordinates shadow = ShadowCoordinates(v_static_shadow, v_next_shadow, v_dynamic_shadow);
#if defined(SLOPE)
    f_color = vec4(here.slope + 0.5, min(here.depth / PARALLAX_DEPTH, 1.0), here.caustics);
#elif defined(UNDER)
    SeaLight light = sea_light(world - UP * min(here.depth, PARALLAX_DEPTH) * 0.75);
    f_color = vec4(to_display(under(here, light)) / CACHE_RANGE, 1.0);
#elif defined(OVER)
    SeaLight light = sea_light(world, shadow, Light(v_ambient, v_sun));
    vec4 color = over(here, light);
    // Shadows lie on the surface as well as on the bed.
    float shaded = 0.42 * (1.0 - light.sun_fraction) * min(luminance(v_sun) * 1.4, 1.0);
    color = layered(color, vec3(0.0), 0.7 * (1.0 - sky_visibility(world, UP)));
    f_color = vec4(to_display(color.rgb) / CACHE_RANGE, mix(shaded, 1.0, color.a));
#else
    SeaLight light = sea_light(world, shadow, Light(v_ambient, v_sun));
    float reflectance = fresnel(water_normal(here.slope), here.to_eye, v_weather.y);
    // A ripple that leans away mirrors a lower part of the sky.
    vec3 sky = mix(v_sky, to_linear(v_fog.rgb), clamp(dot(here.slope, here.to_eye.xz) * 3.0, 0.0, 0.2));
    vec3 color = mix(under(here, light), sky * mirror_tint(reflectance), reflectance);
    vec4 surface = over(here, light);
    f_color = vec4(mix(to_display(color * (1.0 - surface.a) + surface.rgb), v_fog.rgb, v_fog.a), 1.0);
#endif
}
