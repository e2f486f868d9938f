#version 330 core
#include "engine/coast/texels.glsl"
#include "lib/output.glsl"
#include "lib/texels.glsl"
#include "lib/water_views.glsl"
#include <cover>

// The water of `fine`: its shaded texels, what stands in it, and what it mirrors.

const float LEAST_REFLECTANCE = 0.15;  // more than the truth, or nothing would show from above

uniform sampler2D u_shaded;
uniform float u_exposure;

in vec3 v_world;

void main() {
    vec2 ground = crisp(v_world.xz / TEXEL, fwidth(v_world.xz) / TEXEL) * TEXEL;
    bool is_outside = any(greaterThan(abs(ground), u_half_size - TEXEL));
    vec4 water = is_outside ? vec4(cover_color(ground), 0.0) : textureLod(u_shaded, water_uv(ground), 0.0);

    vec2 slope = (noise_at(ground * vec2(3.0, 5.0) + frame.time * 3.0).zw - 0.5) * 0.4;
    vec2 shift = mat2(world_to_picture()) * slope;
    vec3 to_eye = normalize(frame.eye - v_world), normal = water_normal(slope), color = to_linear(water.rgb);
    Sunken thing = refraction(vec2(0.0), frame.eye.y - v_world.y);
    float shown = thing.cover * max(0.55 - 0.3 * thing.depth, 0.0);
    color = mix(color, thing.light * transmittance(vec3(0.7, 0.2, 0.15), thing.depth + 0.5), shown);

    // The texels already have the sky in them, so only the mirror's difference from it is added.
    vec3 ray = reflect(-to_eye, UP);
    vec3 mirrored = reflection(shift * 0.3, normal, to_eye) - to_linear(sky_gradient(ray));
#ifdef HAS_REFLECTION
    color += mirrored * water.a * max(fresnel(normal, to_eye, frame.rain), LEAST_REFLECTANCE);
#endif
    output_color(vec4(to_display(color) * u_exposure, 1.0));
}
