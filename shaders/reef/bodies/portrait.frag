#version 330 core
#include "lib/output.glsl"
#include "reef/bodies/skin.glsl"

// A body that is large on the screen: it is patterned and lit per pixel.

uniform sampler2D u_caustics;
uniform float u_blend;

in vec3 v_color;
in vec3 v_world;
in vec3 v_normal;
in vec4 v_finish;  // the rest of its Skin
in vec4 v_pattern;  // a place in it; the strength of its spots or, below 0, of its scales; and metal
in vec3 v_clear;
in vec3 v_haze;

float spots(vec2 place) {
    vec3 random = hash(floor(place));
    float gap = distance(fract(place), 0.3 + 0.4 * random.xy) - 0.26 * random.z;
    return 1.0 - smoothstep(-0.06, 0.04, gap);
}

// From 0 at the root of a scale to 1 at its edge.
float scales(vec2 place) {
    float across = 2.0 * fract(place.x + 0.5 * floor(place.y)) - 1.0;
    return 1.0 - fract(place.y - 0.5 * across * across);
}

void main() {
    vec3 normal = v_normal / max(length(v_normal), 1e-4);
    vec2 frames = texture(u_caustics, (v_world.xz - frame.to_sun.xz * v_world.y) * 0.13).rg;
    vec4 finish = clamp(v_finish, 0.0, 2.0);
    // On a dark hide the spots are lights.
    float spot = spots(v_pattern.xy) * max(v_pattern.z, 0.0), is_dark = step(v_color.r, v_color.b);
    vec3 albedo = mix(v_color, mix(vec3(1.0, 0.9, 0.8), vec3(0.25, 1.25, 1.2), is_dark), spot);
    finish.x = max(finish.x, spot * is_dark);
    float legible = 1.0 - smoothstep(0.2, 0.5, fwidth(v_pattern.y));
    albedo *= 1.0 + max(-v_pattern.z, 0.0) * legible * 0.42 * (scales(v_pattern.xy) - 0.5);
    Skin skin = Skin(albedo, finish.x, finish.y, clamp(v_pattern.w, 0.0, 1.0), finish.z, finish.w * (0.62 + 2.6 * mix(frames.r, frames.g, u_blend)));
    output_color(vec4(lit_skin(skin, v_world, normal) * v_clear + v_haze, 1.0));
}
