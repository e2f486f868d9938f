#include "lib/water.glsl"

// What lies over Aeolus's sea: the mist of the unexplored, the haze of what is out of sight, the
// shadows of clouds and roads, and a Tidal Surge. It is the cover of a `CoastalWater`.

uniform sampler2D u_veil;    // for each tile: explored, in sight, and in a Surge
uniform sampler2D u_stains;  // premultiplied
uniform sampler2D u_billows;
uniform vec2 u_blown;        // how far the wind has carried the mist
uniform vec4 u_mist;         // its color, and how thick a Fog Bank is

// Sunlight, height and openness, as games/aeolus/view/billows.py has them.
vec3 billows_at(vec2 ground) {
    return textureLod(u_billows, (ground - u_blown) / 230.0, 0.0).rgb;
}

// Its hollows are blue, as if the sea almost showed, and its tops are a little warm.
vec3 mist_color(vec3 billows) {
    // In flat tones with crisp edges, like the foam: a smooth gradient would be a smear.
    float light = (billows.g * 0.42 + billows.b * 0.42 + billows.r * 0.62 - 0.24) * 8.0;
    light = (floor(light) + clamp(fract(light) * 3.0 - 2.0, 0.0, 1.0)) * 0.135;
    return u_mist.rgb * mix(vec3(0.6, 0.8, 0.92), vec3(1.36, 1.2, 1.12), light);
}

vec3 cover_color(vec2 ground) {
    return mist_color(billows_at(ground));
}

vec4 covered(vec3 water, vec2 ground, vec4 ripple, vec3 foam_color) {
    vec4 stain = texelFetch(u_stains, ivec2(gl_FragCoord.xy), 0);
    vec3 veil = textureLod(u_veil, water_uv(ground), 0.0).rgb, billows = billows_at(ground), mist = mist_color(billows);
    float ragged = (billows.b - 0.5) * 0.7 + ripple.x * 0.1;

    float rollers = fract((ground.y + ground.x * 0.45) * 0.055 - frame.time * 0.45 + ripple.x * 0.16 + billows.g * 0.6);
    float surge = clamp(veil.b * 1.6 - 0.3, 0.0, 1.0);
    water *= 1.0 - surge * vec3(0.5, 0.3, 0.3) * (1.0 - rollers);
    water = mix(water, foam_color, step(1.0 - surge * (0.1 + ripple.z * 0.3 + ripple.y * 0.25), rollers) * 0.7);

    water *= 1.0 - 0.13 * ramp(billows.g + ripple.y * 0.06, 0.66, 0.06);  // clouds

    // White is Aeolus's and black Poseidon's, so foam, shadows and storms are held to the middle.
    float value = dot(water, vec3(0.3, 0.59, 0.11)), excess = max(value - 0.5, 0.0);
    water *= 1.0 - excess * vec3(1.15, 0.36, 0.28) / (0.5 + excess);
    water += max(0.35 - value, 0.0) * vec3(0.4, 0.65, 0.75);

    float unseen = 1.0 - ramp(veil.g + ragged * 0.3, 0.45, 0.35);
    water = mix(water, u_mist.rgb * 0.68, 0.32 * unseen);
    water = water * (1.0 - stain.a) + stain.rgb * foam_color * (1.0 + stain.r * ripple.y * 1.2);
    float fog = u_mist.a * (0.12 + 0.55 * unseen + 0.2 * ramp(billows.g, 0.5, 0.2));
    water = mix(water, mist * 1.16, fog);

    // Its highest billows reach furthest, and shade the water. It is whole before the last explored tile gives out.
    float thick = 1.0 - veil.r + (billows.g + billows.b * 0.6 - 0.8) * 3.2 * veil.r * (1.0 - veil.r);
    water *= 1.0 - 0.16 * ramp(thick, 0.3, 0.25);
    float hidden = clamp(0.3 * thick + 0.45 * ramp(thick, 0.5, 0.1) + 0.27 * ramp(thick, 0.78, 0.2), 0.0, 1.0);
    mist += 0.05 * max(1.0 - abs(thick - 0.58) * 6.0, 0.0);
    return vec4(mix(water, mist, hidden), (1.0 - hidden) * (1.0 - fog));
}
