#version 330 core
#include "lighting.glsl"
#include "sail/rim.glsl"

const float MIST_DISTANCE = 75.0;
const float TEXEL = 1.125;

uniform sampler2D u_noise;

in vec3 v_world;
in vec3 v_color;

out vec4 f_color;

// The floor's triangles are huge, so its fog is found per pixel. The mist gathers in drifting
// banks, cut to whole texels and a few tones like the water.
void main() {
    vec2 texel = floor(v_world.xz / TEXEL) + 0.5;
    float bank = texture(u_noise, (texel + floor(frame.time * 1.5) * vec2(1.0, 0.0)) / 256.0).z;
    float out_to_sea = past_rim(texel * TEXEL) / MIST_DISTANCE;
    float mist = clamp(out_to_sea * (0.9 + 0.5 * bank) + fract((texel.x + texel.y) * 0.5) * 0.03, 0.0, 1.0);
    mist = floor(mist * (2.0 - mist) * 9.0) / 9.0;
    f_color = vec4(mix(v_color, frame.fog_color, mix(mist, 1.0, fog_at(v_world))), 1.0);
}
