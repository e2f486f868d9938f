#version 330 core
#include "frame.glsl"
#include "sunlit.glsl"
#include "sail/chart.glsl"

const float WAVES_A_SECOND = 0.28;
const float SEAM_HALF_WIDTH = 0.3;  // texels

uniform sampler2D u_chart;
uniform float u_map_texels;

in vec2 v_texel;
in vec3 v_shaded;
in vec3 v_sun;
in vec3 v_haze;
flat in vec4 v_seam;
flat in vec3 v_mean_color;
in vec2 v_sharpness;  // texture detail, pixels per texel
in vec3 v_world;

out vec4 f_color;

// Each row slides one whole texel to either side and back, a little after the row before it.
vec2 rippled(vec2 texel) {
    float swing = abs(fract(texel.y / 13.0 + frame.time * 0.22) - 0.5);
    texel.x += floor(swing * 4.6 - 0.65);
    return clamp(texel, 0.0, u_map_texels - 1.0);
}

float crest(float moment) {
    return moment > 0.0 ? max(1.0 - 5.0 * fract(frame.time * WAVES_A_SECOND - moment), 0.0) : 0.0;
}

// The share of this pixel that the line between two tiles covers.
float seam() {
    vec2 from_centre = abs(fract(v_texel / float(TILE_TEXELS)) - 0.5);
    float from_edge = (0.5 - max(from_centre.x, from_centre.y)) * float(TILE_TEXELS);
    return clamp((SEAM_HALF_WIDTH - from_edge) * v_sharpness.y + 0.5, 0.0, 1.0);
}

#ifdef FINE
// Single texels flash where the water lies between the eye and the sun.
float sun_glint(vec2 texel) {
    vec3 scramble = fract(texel.xyx * vec3(0.1031, 0.1137, 0.0973));
    scramble += dot(scramble, scramble.yzx + 19.19);
    vec2 chance = fract(scramble.xy * scramble.zx + scramble.yz);
    vec3 halfway = normalize(normalize(frame.eye - v_world) + frame.to_sun);
    float odds = 0.003 + 0.06 * pow(halfway.y, 60.0);
    float flash = max(1.0 - 9.0 * abs(fract(chance.y + frame.time * 0.3) - 0.5), 0.0);
    return step(chance.x, odds) * flash;
}
#endif

void main() {
    vec2 texel = floor(v_texel);
    vec4 water = texture(u_chart, (rippled(texel) + 0.5) / CHART_TEXELS);
    vec3 albedo = mix(water.rgb, water.rgb * 0.5 + 0.62, crest(water.a) * 0.8);
    albedo = mix(albedo, v_seam.rgb, seam() * v_seam.a);
    albedo = mix(v_mean_color, albedo, v_sharpness.x);
    vec3 sun = v_sun * sunlit();
#ifdef FINE
    albedo += sun * sun_glint(texel) * v_sharpness.x * 2.0;
#endif
    f_color = vec4(albedo * (v_shaded + sun) + v_haze, 1.0);
}
