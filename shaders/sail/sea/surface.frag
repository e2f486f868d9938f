#version 330 core
#include "lib/output.glsl"
#include "lib/texels.glsl"
#include "lib/water_views.glsl"
#include "sail/fog.glsl"
#include "sail/sea/biomes.glsl"

// The water of `fine`: the bed far below the surface, what swims between, and what it mirrors.

uniform sampler2D u_under;  // alpha is how deep the bed seems
uniform sampler2D u_over;
uniform sampler2D u_shape;

in vec3 v_world;

vec4 cached(sampler2D cache, vec2 texel, vec2 texels_per_pixel) {
    vec2 on_map = clamp(crisp(texel, texels_per_pixel), 0.5, 2.0 * u_half_extent / TEXEL - 0.5);
    return texture(cache, on_map / CACHE_TEXELS);
}

void main() {
    vec2 texel = (v_world.xz + u_half_extent) / TEXEL, footprint = fwidth(texel);
    vec2 ground = crisp(texel, footprint) * TEXEL - u_half_extent;
    vec3 world = vec3(ground.x, 0.0, ground.y), to_eye = normalize(frame.eye - world);
    float pixels = texel_pixels(world, TEXEL);
    vec4 shares = biome_shares(ground, vec2(0.0));
    vec4 ripple = ripples(ground, frame.time) * smoothstep(0.02, 0.3, pixels);
    vec2 slope = water_slope(swell(ground, frame.time).xy, ripple, smoothstep(0.3, 1.1, pixels)) * dot(shares, CHOP);
    vec3 normal = water_normal(slope);

    // Parallax: a ray that enters the water goes on down to the bed, never at a shallow angle.
    float depth = min(texture(u_shape, texel / CACHE_TEXELS).x * DEPTH_RANGE, PARALLAX_DEPTH) * 0.75;
    vec3 ray = normalize(v_world - frame.eye);
    vec2 reach = ray.xz / max(-ray.y, 0.72) * depth + slope * min(depth, 2.0) * 0.9;
    vec3 color = cached(u_under, texel + reach / TEXEL, footprint).rgb;

    Sunken thing = refraction(v_world, slope);
    float sunk = v_world.y - thing.world.y;
    Light light = shade(UP, 0.5);
    float net = caustics(thing.world.xz, ripple, frame.time) * min(sunk, 1.0) * luminance(light.sun);
    vec3 seen = thing.light * transmittance(absorption_of(shares), sunk * 0.6) * (1.0 + 1.1 * net);
    seen += scatter_of(shares) * murk_of(shares, sunk * 0.6) * (light.ambient + light.sun);
    color = mix(color, seen, thing.cover * (1.0 - smoothstep(6.0, 14.0, sunk)));

    float reflectance = fresnel(normal, to_eye);
    color = mix(color, reflection(normal, to_eye) * mirror_tint(reflectance), reflectance);
    vec4 over = cached(u_over, texel, footprint);
    color = to_display(color * (1.0 - over.a) + over.rgb);
    output_color(vec4(mix(color, haze_color(ray), fog_at(v_world)), 1.0));
}
