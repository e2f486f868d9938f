#version 330 core
#include "lib/fog.glsl"
#include "lib/output.glsl"
#include "lib/shadow.glsl"
#include "lib/texels.glsl"
#include "lib/water_views.glsl"

// Water for any scene. It is worked out at the centres of texels, so that it stays pixel art.

const float TEXEL = 0.5;

uniform vec3 u_color;
uniform float u_clarity;

in vec3 v_world;

#ifdef HAS_REFRACTION
// How far it is to the nearest thing that breaks the surface, up to a few units. It looks a little
// way all round, since a wall that stands in the water hides its own foot.
float distance_to_shore(vec3 to_eye) {
    const vec2 TAPS[5] = vec2[](vec2(0, 0), vec2(-1, 0), vec2(1, 0), vec2(0, -1), vec2(0, 1));
    vec2 per_unit = frame.pixels_per_unit / (frame.resolution * distance(frame.eye, v_world));
    vec2 reach = min(1.2 * vec2(1.0, to_eye.y) * per_unit, vec2(0.03, 0.03 * to_eye.y));
    float nearest = 9.0;
    for (int tap = 0; tap < 5; tap++) {
        Sunken thing = refraction(TAPS[tap] * reach, frame.eye.y - v_world.y);
        float gap = thing.depth / max(to_eye.y, 0.1) + 0.6 * length(TAPS[tap]);
        nearest = thing.cover > 0.5 ? min(nearest, gap) : nearest;
    }
    return nearest;
}
#endif

void main() {
    vec2 texel = crisp(v_world.xz / TEXEL, fwidth(v_world.xz) / TEXEL), ground = texel * TEXEL;
    vec3 world = vec3(ground.x, v_world.y, ground.y), to_eye = normalize(frame.eye - world);
    float pixels = texel_pixels(world, TEXEL), detail = smoothstep(0.25, 1.0, pixels);
    vec3 wave = swell(ground, frame.time);
    vec4 ripple = ripples(ground, frame.time) * smoothstep(0.0, 0.3, pixels);
    vec2 slope = water_slope(wave.xy * smoothstep(0.0, 0.06, pixels), ripple, detail);
    vec3 normal = water_normal(slope);
    vec2 shift = mat2(world_to_picture()) * slope;

    ShadowCoordinates shadow = shadow_coordinates(world, world, UP);
    float sun = static_visibility(shadow.now, shadow.next) * dynamic_visibility(shadow.dynamic);
    sun *= cloud_shadow(ground);
    Light light = shade(UP, 0.0);
    vec3 lit = light.ambient + light.sun * sun + lamp_light(world, UP);

    Wavelet crest = wavelet(texel, frame.right.xz, frame.time, 0.85);
    vec3 deep = to_linear(u_color) * lit * (1.0 + (-0.24 * crest.trough + 0.3 * wave.z) * detail);
    float foam = whitecap(crest, wave.z);
    deep += vec3(0.05, 0.17, 0.2) * lit * crest.line * detail;
#ifdef HAS_REFRACTION
    Sunken bed = refraction(shift * 1.1 / distance(frame.eye, v_world), frame.eye.y - v_world.y);
    // A color's weakest channels are those that the water absorbs.
    vec3 weakness = 1.0 - u_color / max(max(u_color.r, u_color.g), max(u_color.b, 1e-3));
    vec3 absorption = (1.3 + 7.0 * weakness * weakness * weakness) / u_clarity;
    float depth = bed.depth, cover = bed.cover * (1.0 - smoothstep(0.3, 1.0, depth / u_clarity));
    float clear = cover * exp(-2.0 * depth / u_clarity);
    float focused = caustics(ground - to_eye.xz * (depth / max(to_eye.y, 0.5)), ripple, frame.time) * detail * min(depth, 1.0) * luminance(light.sun) * sun;
    vec4 color = vec4(deep * (1.0 - clear) + bed.light * cover * transmittance(absorption, depth) * (1.0 + 1.6 * focused), 1.0);
    float shore = shore_foam(distance_to_shore(to_eye), ripple, frame.time);
    // Over a shoal it is lace, or the shoal would be painted white.
    foam = max(foam, shore * mix(1.0, foam_lace(ground, ripple, 0.4), bed.cover * 0.8));
#else
    vec4 color = vec4(deep, 1.0) * 0.86;  // what is under it was drawn first, and shows faintly
#endif
    float reflectance = fresnel(normal, to_eye, frame.rain);
    color = layered(color, reflection(shift, normal, to_eye) * mirror_tint(reflectance), reflectance);
    color.rgb += glitter_light() * glitter(normal, to_eye, glitter_source()) * sun;
    color = layered(color, FOAM * lit, max(foam, 0.4 * rain_rings(floor(texel) + 0.5, frame.time, frame.rain)) * detail);
    color.rgb = to_display(color.rgb / color.a) * color.a;
    output_color(layered(color, fog_color_at(v_world), fog_at(v_world)));
}
