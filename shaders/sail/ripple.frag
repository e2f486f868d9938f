#version 330 core
in vec3 v_static_shadow;
in vec2 v_next_shadow;
#include "lib/shadow.glsl"
#include "sail/water_cache.glsl"

// Brings one painted texel to life: ripples, crests, seams and the shadows of scenery.
// Alpha is how much sun the texel gets.

const float WAVES_A_SECOND = 0.28;

uniform sampler2D u_painted;

in vec2 v_texel;
flat in float v_explored;
flat in float v_time;
flat in vec2 v_lift;

out vec4 f_color;

// Each row slides one whole texel to either side and back, a little after the row before it.
vec2 rippled(vec2 texel) {
    float swing = abs(fract(texel.y / 13.0 + v_time * 0.22) - 0.5);
    int column = int(texel.x), last = TILE_TEXELS - 1;
    // It stays on its own tile, since the next may not be painted.
    int slid = column + int(floor(swing * 4.6 - 0.65));
    return vec2(clamp(slid, column & ~last, column | last), texel.y);
}

float crest(float moment) {
    return moment > 0.0 ? max(1.0 - 5.0 * fract(v_time * WAVES_A_SECOND - moment), 0.0) : 0.0;
}

// A block's edges: shaded on two sides and lit on two, and pale once explored.
vec3 with_seams(vec3 color, ivec2 within) {
    float dark = float(max(within.x, within.y) == TILE_TEXELS - 1);
    float light = float(min(within.x, within.y) == 0) * (1.0 - dark);
    float pale = light * (0.05 + 0.1 * v_explored) + dark * 0.17 * v_explored;
    return mix(color * (1.0 - 0.2 * dark * (1.0 - v_explored)), vec3(1.0, 1.0, 0.92), pale);
}

void main() {
    vec2 texel = floor(v_texel);
    vec4 water = texture(u_painted, (rippled(texel) + 0.5) / CACHE_TEXELS);
    vec3 color = mix(water.rgb, water.rgb * 0.45 + vec3(0.58, 0.66, 0.72), crest(water.a) * 0.8);
    color = with_seams(color, ivec2(texel) & (TILE_TEXELS - 1));
    float lit = static_visibility(v_static_shadow, v_next_shadow);
    f_color = vec4(color * mix(SHADE, vec3(1.0), lit) * v_lift.x + v_lift.y, lit);
}
