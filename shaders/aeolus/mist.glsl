#include "lib/water.glsl"

// What lies over Aeolus's sea: the mist of the unexplored, the haze of what is out of sight, the
// shadows of clouds and roads, and a Tidal Surge. It is the cover of a `CoastalWater`.

uniform sampler2D u_veil;    // for each tile: explored, in sight, and in a Surge
uniform sampler2D u_stains;  // premultiplied
uniform vec2 u_blown;        // how far the wind has carried the mist
uniform vec4 u_mist;         // its color, and how thick a Fog Bank is

vec4 mist_noise(vec2 ground) {
    ground -= u_blown;
    return noise_at(vec2(ground.x * 0.42 + ground.y * 0.1, ground.y * 1.35 + ground.x * 0.16));
}

// Long banks in a few close tones. Between them it is bluer, as if the sea almost showed.
vec3 mist_color(vec4 noise) {
    float depth = noise.x * 1.5 + noise.y * 0.8 + noise.z * 0.35 - 0.82;
    float layer = fract(depth * 3.5), banks = depth + (min(layer * 12.0, 1.0) - layer - 0.5) * 0.24;
    return u_mist.rgb * mix(vec3(0.78, 0.87, 0.95), vec3(1.18, 1.11, 1.05), banks);
}

vec3 cover_color(vec2 ground) {
    return mist_color(mist_noise(ground));
}

vec4 covered(vec3 water, vec2 ground, vec4 ripple, vec3 foam_color) {
    vec4 noise = mist_noise(ground), stain = texelFetch(u_stains, ivec2(gl_FragCoord.xy), 0);
    vec3 veil = textureLod(u_veil, water_uv(ground), 0.0).rgb, mist = mist_color(noise);
    float ragged = (noise.y - 0.5) * 0.7 + (noise.w - 0.5) * 0.45 + ripple.x * 0.1;

    float rollers = fract((ground.y + ground.x * 0.45) * 0.055 - frame.time * 0.45 + ripple.x * 0.16 + noise.z * 0.4);
    float surge = clamp(veil.b * 1.6 - 0.3, 0.0, 1.0);
    water *= 1.0 - surge * vec3(0.5, 0.3, 0.3) * (1.0 - rollers);
    water = mix(water, foam_color, step(1.0 - surge * (0.1 + ripple.z * 0.3 + ripple.y * 0.25), rollers) * 0.7);

    water = water * (1.0 - stain.a) + stain.rgb * foam_color;
    water *= 1.0 - 0.13 * ramp(noise.x + noise.z * 0.2 + ripple.y * 0.06, 0.72, 0.06);  // clouds

    float unseen = 1.0 - ramp(veil.g + ragged * 0.3, 0.45, 0.35);
    water = mix(water, mist * 0.62, 0.3 * unseen);
    float fog = u_mist.a * (0.12 + 0.55 * unseen + 0.2 * ramp(noise.z + noise.y, 1.0, 0.06));
    water = mix(water, mist * 1.16, fog);

    // It thins in steps, and is whole before the last explored tile gives out.
    float thick = 1.0 - veil.r + ragged * 4.0 * veil.r * (1.0 - veil.r);
    float hidden = 0.3 * thick + 0.2 * ramp(thick, 0.22, 0.03) + 0.25 * ramp(thick, 0.48, 0.03) + 0.3 * ramp(thick, 0.74, 0.03);
    hidden = clamp(hidden, 0.0, 1.0);
    return vec4(mix(water, mist, hidden), (1.0 - hidden) * (1.0 - fog));
}
