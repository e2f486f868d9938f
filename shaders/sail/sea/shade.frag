#version 330 core
#include "sail/sea/biomes.glsl"
#include "sail/sea/light.glsl"

// Brings one painted texel to life. `fine` keeps what is UNDER the surface apart from what is OVER
// it, and joins them for each pixel. `fast` finishes the texel here, reflection and fog included.

const float REVEAL_SECONDS = 1.1;

uniform sampler2D u_bed;
uniform sampler2D u_shape;
uniform sampler2DArray u_sprites;  // the later layers are what floats

in vec2 v_texel;
flat in float v_time;
flat in float v_explored_for;

out vec4 f_color;

struct Texel {
    vec3 world;
    vec4 shares;
    vec4 shape;
    vec4 ripple;
    vec3 swell;
    vec2 slope;
    Wavelet wavelet;
    float lift;      // the height of the water, in a few flat tones
    float detail;    // 0 where a texel is smaller than a pixel
    float explored;  // spreads from the tile's middle
    float front;     // the bright edge of that spreading
};

vec4 painted(sampler2D picture, vec2 texel) {
    return textureLod(picture, clamp(texel, 0.5, 2.0 * u_half_extent / TEXEL - 0.5) / CACHE_TEXELS, 0.0);
}

Texel this_texel() {
    Texel here;
    vec2 ground = v_texel * TEXEL - u_half_extent;
    here.world = vec3(ground.x, 0.0, ground.y);
    vec2 waver = border_waver(ground);
    here.shares = biome_shares(ground, waver);
    here.wavelet = wavelet(v_texel, waver.x * 0.55, v_time);
    here.shape = texelFetch(u_shape, ivec2(gl_FragCoord.xy), 0);
    float pixels = texel_pixels(here.world, TEXEL);
    here.detail = smoothstep(0.3, 1.1, pixels);
    here.ripple = ripples(ground, v_time) * smoothstep(0.02, 0.3, pixels);
    here.swell = swell(ground, v_time);
    here.slope = water_slope(here.swell.xy, here.ripple, here.detail) * dot(here.shares, CHOP);
    here.lift = floor(here.swell.z * 4.5 + here.ripple.y * 4.0 + 0.5);

    vec2 within = fract(v_texel / float(TILE_TEXELS)) - 0.5;
    float behind = v_explored_for / REVEAL_SECONDS * 1.1 - length(within) - 0.1 + here.ripple.x * 0.25;
    here.explored = step(0.0, behind);
    here.front = here.explored * max(1.0 - behind * 5.0, 0.0);
    return here;
}

// The light that comes up through the surface: from the bed, and from the water itself.
vec3 under(Texel here, SeaLight light) {
    float depth = here.shape.x * DEPTH_RANGE;
#ifdef FINE
    vec2 texel = v_texel;
    float murk = here.shape.z;
#else
    vec2 texel = v_texel + floor(here.slope * min(depth, 2.5) * 2.2 + 0.5);  // refraction
    float murk = painted(u_shape, texel).z;
#endif
    vec4 bed = painted(u_bed, texel);
    vec3 scatter = scatter_of(here.shares);
    vec3 albedo = mix(scatter * 0.25 + to_linear(bed.rgb) * 0.5, to_linear(bed.rgb), max(here.detail, 1.0 - step(0.1, bed.a)));

    float net = caustics(here.world.xz, here.ripple, v_time) * here.detail * (1.0 - 0.7 * frame.rain);
    net *= 1.0 - smoothstep(3.0, 8.0 + 6.0 * here.shares.w, depth);
    vec3 on_bed = light.ambient + light.sun * (0.72 + net * (1.6 + 0.7 * here.shares.z - 0.7 * here.shares.w + 0.7 * here.explored));
    float pulse = 0.5 + 0.5 * sin(v_time * 1.3 + here.world.x * 0.21 + here.world.z * 0.13);
    float glow = bed.a > 0.7 ? 0.55 + 0.3 * pulse + 0.9 * frame.lamps : bed.a * frame.lamps * (1.6 + 1.2 * pulse);
    vec3 body = scatter * murk * (light.ambient + light.sun * (1.0 + 0.8 * net * (1.0 - murk))) * (1.0 + 0.13 * here.lift);
    // Water that has been sailed is clearer.
    return albedo * (on_bed + glow) * (0.9 + 0.3 * here.explored) + body * (0.94 + 0.1 * here.explored);
}

vec4 with_seams(vec4 color, Texel here) {
    ivec2 within = ivec2(v_texel) & (TILE_TEXELS - 1);
    ivec2 inward = min(within, TILE_TEXELS - 1 - within);
    float seam = float(min(within.x, within.y) == 0) * (0.42 - 0.16 * here.explored);
    // A tile that is still to be sailed has a bracket in each corner.
    float bracket = float(min(inward.x, inward.y) == 2 && max(inward.x, inward.y) < 6) * (1.0 - here.explored);
    return layered(color, scatter_of(here.shares) * frame.sky_light * 0.25, max(seam, 0.2 * bracket) * here.detail);
}

// What lies on the surface: sheen, seams, leaves, foam, glitter and mist.
vec4 over(Texel here, SeaLight light) {
    vec2 ground = here.world.xz;
    vec3 lit = light.ambient + light.sun, sky = to_linear(mix(frame.fog_color, frame.zenith_color, 0.3)) + 0.3 * lit;
    float detail = here.detail, shore = here.shape.y * SHORE_RANGE;

    // The crests of wavelets catch the sky.
    vec3 tint = mat4x3(vec3(0.22, 0.68, 1.0), vec3(0.7, 1.0, 1.0), vec3(0.42, 0.95, 0.9), vec3(0.55, 0.68, 0.95)) * here.shares;
    // From low down, the mirror shows the ripples instead.
    vec3 to_eye = normalize(frame.eye - here.world);
    float drawn = detail * (0.25 + 0.75 * smoothstep(0.3, 0.7, to_eye.y));
    float sheen = dot(here.shares, SHEEN) * (here.wavelet.line + 0.25 * max(here.wavelet.tone, 0.0)) * drawn;
    // At dawn and dusk they take the sky's glow. So does the top of the swell, most on dark water.
    float golden = smoothstep(0.13, 0.33, frame.glow_color.r);
    vec3 mirrored = mix(sky * tint, to_linear(frame.fog_color + frame.glow_color * 0.6) * vec3(0.8, 0.7, 0.5), golden);
    float gloss = max(0.014 * golden, dot(here.shares, GLOSS) * (1.0 - golden)) * clamp(here.lift + 1.0, 0.0, 3.0);
    vec4 color = with_seams(vec4(mirrored, 1.0) * (sheen + gloss), here);
    color.a += 0.3 * max(-here.wavelet.tone, 0.0) * drawn * (1.0 - color.a);

    vec2 bob = floor(here.swell.xy * 18.0 + 0.5);
    vec3 layer = vec3((v_texel + bob) / vec2(textureSize(u_sprites, 0).xy), main_biome(here.shares) + 4.0);
    vec4 afloat = textureLod(u_sprites, layer, 0.0);
    float blossom = step(0.75, afloat.a);  // it opens once the tile has been sailed
    float floats = min(afloat.a * 2.0, 1.0) * here.shape.w * detail * mix(1.0, here.explored, blossom);
    color = layered(color, to_linear(afloat.rgb) * (lit + blossom * frame.lamps * 0.7), floats);

    float crest = whitecap(here.wavelet, here.swell.z - 1.0 + dot(here.shares, WHITECAPS), foam_lace(ground, here.ripple, 0.45));
    float foam = max(crest, shore_foam(shore, here.ripple, v_time)) * (0.3 + 0.7 * detail) * smoothstep(0.0, 0.2, detail);
    if (frame.rain > 0.0) foam = max(foam, 0.42 * detail * rain_rings(v_texel, v_time));
    color = layered(color, FOAM * lit * (1.0 - 0.25 * here.shares.w), foam);

    // Single texels twinkle: with the sun by day, and with plankton at night where the boat has been.
    vec3 luck = hash(floor(v_texel));
    float twinkle = max(1.0 - 7.0 * abs(fract(luck.y + v_time * 0.22) - 0.5), 0.0) * detail;
    color.rgb += twinkle * step(luck.x, 0.005 + 0.011 * here.explored) * light.sun * 2.4;
    color.rgb += twinkle * step(luck.x, 0.04 * here.explored) * frame.lamps * vec3(0.1, 0.75, 0.85);
    color.rgb += glitter(water_normal(here.slope), to_eye) * light.sun_fraction * (1.0 - foam);
    color.rgb += here.front * vec3(0.05, 0.2, 0.2) * (lit + 0.3);

    vec4 mist = noise_at((ground - WIND * v_time) * vec2(0.45, 0.8));
    float bank = floor(clamp(mist.x * 3.0 + mist.z * 0.6 - 1.35, 0.0, 1.0) * 7.0);
    return layered(color, to_linear(frame.fog_color), frame.mist * (0.04 + 0.05 * bank));
}

void main() {
    Texel here = this_texel();
#if defined(UNDER)
    float depth = min(here.shape.x * DEPTH_RANGE, PARALLAX_DEPTH) * 0.75;
    f_color = vec4(under(here, sea_light(here.world - UP * depth)), depth);
#elif defined(OVER)
    SeaLight light = sea_light(here.world);
    f_color = over(here, light);
    // A shadow lies on the surface as well as on the bed.
    f_color.a += (1.0 - f_color.a) * 0.42 * (1.0 - light.sun_fraction) * luminance(frame.sun_light);
#else
    SeaLight light = sea_light(here.world);
    vec3 to_eye = normalize(frame.eye - here.world), normal = water_normal(here.slope);
    vec3 ray = reflect(-to_eye, normal);
    float reflectance = fresnel(normal, to_eye);
    vec3 mirrored = to_linear(sky_gradient(vec3(ray.x, abs(ray.y), ray.z))) * mirror_tint(reflectance);
    vec3 color = mix(under(here, light), mirrored, reflectance);
    vec4 surface = over(here, light);
    color = to_display(color * (1.0 - surface.a) + surface.rgb);
    f_color = vec4(mix(color, haze_color(-to_eye), fog_at(here.world)), 1.0);
#endif
}
