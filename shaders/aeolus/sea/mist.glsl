#include "aeolus/sea/mist_color.glsl"
#include "lib/water.glsl"

// What lies over Aeolus's sea: the mist of the unexplored, the haze of what is out of sight, the
// shadows of clouds and roads, and a Tidal Surge. It is the cover of a `CoastalWater`.

const float DECK_WIDTH = 256.0;

uniform sampler2D u_veil;    // for each tile: explored, in sight, and in a Surge
uniform sampler2D u_stains;  // premultiplied
uniform sampler2D u_deck;    // the mist's tone
uniform sampler2D u_bank;    // that of the billows on its edge, premultiplied
uniform vec2 u_blown;        // how far the wind has carried the mist
uniform float u_fog_bank;
uniform float u_gloom;

float deck_tone(vec2 ground) {
    return textureLod(u_deck, (ground - u_blown) / vec2(DECK_WIDTH, DECK_WIDTH * 1.2), 0.0).r;
}

// At `fine` the billows are drawn on the screen instead.
vec4 bank_here() {
#if defined(IN_TEXELS) && !defined(FINE)
    return texelFetch(u_bank, ivec2(gl_FragCoord.xy), 0);
#else
    return vec4(0.0);
#endif
}

vec3 cover_color(vec2 ground) {
    vec4 bank = bank_here();
    return mist_color(deck_tone(ground) * (1.0 - bank.a) + bank.r);
}

vec4 covered(vec3 water, vec2 ground, vec4 ripple, vec3 foam_color) {
    vec4 stain = texelFetch(u_stains, ivec2(gl_FragCoord.xy), 0), bank = bank_here();
    vec3 veil = textureLod(u_veil, water_uv(ground), 0.0).rgb;
    float deck = deck_tone(ground);

    float rollers = fract((ground.y + ground.x * 0.45) * 0.055 - frame.time * 0.45 + ripple.x * 0.16 + deck * 0.3);
    float surge = clamp(veil.b * 1.6 - 0.3, 0.0, 1.0);
    water *= 1.0 - surge * vec3(0.5, 0.3, 0.3) * (1.0 - rollers);
    water = mix(water, foam_color, step(1.0 - surge * (0.1 + ripple.z * 0.3 + ripple.y * 0.25), rollers) * 0.7);

    // The banks of the deck also pass overhead, and shade the sea.
    water *= 1.0 - (0.05 + 0.17 * u_gloom) * ramp(deck + ripple.y * 0.06, 0.36, 0.12);

    // White is Aeolus's and black Poseidon's, so foam, shadows and storms keep clear of both.
    float value = dot(water, vec3(0.3, 0.59, 0.11)), excess = max(value - 0.58, 0.0);
    water *= 1.0 - excess * vec3(0.85, 0.5, 0.4) / (0.58 + excess);
    // The shallows are kept darker than the land.
    water *= 1.0 - vec3(0.3, 0.17, 0.08) * max(1.0 - abs(value - 0.58) * 5.0, 0.0);

    float unseen = 1.0 - ramp(veil.g + ripple.x * 0.08, 0.45, 0.2);
    water = mix(water, u_mist[0], 0.34 * unseen);

    vec2 sunward = frame.to_sun.xz / frame.to_sun.y * 2.6 - vec2(0.0, 3.4);
    float shadow = textureLod(u_bank, water_uv(ground + sunward + ripple.xy), 0.0).a;
    water *= 1.0 - shadow * vec3(0.42, 0.33, 0.2);

    water += max(0.33 - 0.03 * u_gloom - dot(water, vec3(0.3, 0.59, 0.11)), 0.0) * vec3(0.4, 0.72, 0.95);
    water = water * (1.0 - stain.a) + stain.rgb * (0.6 + 0.4 * foam_color) * (1.0 + ripple.y * 0.3);

    float fog = u_fog_bank * (0.2 + 0.45 * unseen + 0.7 * max(deck - 0.25, 0.0));
    water = mix(water, mist_color(deck + 0.25), fog);

    // The deck's own edge lies under the billows.
    float hidden = 1.0 - ramp(veil.r, 0.42, 0.06);
    water = mix(water, mist_color(deck), hidden);
    water = mix(water, mist_color(bank.r / max(bank.a, 0.01)), bank.a);
    return vec4(water, (1.0 - hidden) * (1.0 - fog) * (1.0 - 0.7 * shadow) * (1.0 - stain.a));
}
