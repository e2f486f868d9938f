#version 330 core
#include "lib/output.glsl"
#define SKIP_DYNAMIC_SHADOWS
#ifndef FINE
#define SKIP_STATIC_SHADOWS  // in `fast` they are in the cache
#endif
#include <frame>
#include "lib/shadow.glsl"
#include "sail/water_cache.glsl"

// In `fast` this is one lookup, one multiply and one add.

uniform sampler2D u_cache;

in vec2 v_uv;
flat in vec2 v_centre_uv;
in vec3 v_gain;  // light, less what fog and distance take
in vec3 v_haze;  // what they give back
in vec3 v_world;

#ifdef FINE
// Single texels flash, most of them where the water lies between the eye and the sun.
float sun_glint() {
    vec3 scramble = fract(floor(v_uv * CACHE_TEXELS).xyx * vec3(0.1031, 0.1137, 0.0973));
    scramble += dot(scramble, scramble.yzx + 19.19);
    vec2 chance = fract(scramble.xy * scramble.zx + scramble.yz);
    vec3 halfway = normalize(normalize(frame.eye - v_world) + frame.to_sun);
    float odds = 0.003 + 0.06 * pow(halfway.y, 60.0);
    float flash = max(1.0 - 9.0 * abs(fract(chance.y + frame.time * 0.3) - 0.5), 0.0);
    return step(chance.x, odds) * flash;
}
#endif

void main() {
#ifdef FINE
    // A multisampled edge is shaded from outside its tile, where nothing may be painted.
    const float REACH = 0.499 / float(CACHE_TILES);
    vec3 color = texture(u_cache, clamp(v_uv, v_centre_uv - REACH, v_centre_uv + REACH)).rgb;
    float lit = sun_visibility();
    color = color * mix(SHADE, vec3(1.0), lit) + frame.sun_light * sun_glint() * lit * 1.6;
#else
    vec3 color = texture(u_cache, v_uv).rgb;
#endif
    output_color(vec4(color * v_gain + v_haze, 1.0));
}
