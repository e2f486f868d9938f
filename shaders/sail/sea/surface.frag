#version 330 core
#include "lib/output.glsl"
#include "lib/texels.glsl"
#include "lib/water_views.glsl"
#include "sail/water_cache.glsl"

// The water of `fine`: the bed far below the surface, what swims between, and what it mirrors.

uniform sampler2D u_under;
uniform sampler2D u_slope;  // and the depth, and the caustics
uniform sampler2D u_over;

in vec2 v_texel;
in vec3 v_to_eye;
in vec4 v_fog;
in vec3 v_absorption;
in vec4 v_scatter;
flat in vec4 v_to_picture;

vec2 cache_uv(vec2 texel, vec2 texels_per_pixel) {
    return clamp(crisp(texel, texels_per_pixel), 0.5, 2.0 * u_half_extent / TEXEL - 0.5) / CACHE_TEXELS;
}

void main() {
    vec2 footprint = fwidth(v_texel), uv = cache_uv(v_texel, footprint);
    vec4 shape = texture(u_slope, uv), over = texture(u_over, uv);
    vec2 slope = shape.xy - 0.5, shift = mat2(v_to_picture) * slope;
    float nearness = inversesqrt(dot(v_to_eye, v_to_eye));
    vec3 to_eye = v_to_eye * nearness, normal = water_normal(slope);

    // Parallax: a ray that enters the water goes on down to the bed, never at a shallow angle.
    float depth = shape.z * PARALLAX_DEPTH * 0.75, bend = min(depth, 2.0);
    vec2 reach = slope * bend * 0.9 - to_eye.xz * (depth / max(to_eye.y, 0.72));
    vec3 color = to_linear(texture(u_under, cache_uv(v_texel + reach / TEXEL, footprint)).rgb * CACHE_RANGE);

    Sunken thing = refraction(shift * (bend * 0.7 * nearness), v_to_eye.y);
    // A multisampled edge is shaded from outside its triangle, where this can go below 0 and overflow.
    vec3 absorption = max(v_absorption, 0.0);
    // It is tinted far less than the bed, so that coral keeps its colors.
    vec3 seen = thing.light * (1.0 + shape.w * 0.7) * transmittance(absorption, thing.depth * 0.16);
    seen += v_scatter.rgb * (v_scatter.a * min(thing.depth, 3.0) * 0.3);
    color = mix(color, seen, thing.cover * max(1.0 - 0.1 * min(thing.depth, 3.5) - 0.007 * thing.depth * thing.depth, 0.0));

    float reflectance = fresnel(normal, to_eye, frame.rain);
    color = mix(color, reflection(shift, normal, to_eye) * mirror_tint(reflectance), reflectance);
    color = to_display(color * (1.0 - over.a) + to_linear(over.rgb * CACHE_RANGE));
    output_color(vec4(mix(color, v_fog.rgb, v_fog.a), 1.0));
}
