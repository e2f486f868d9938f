#version 330 core
#include "lib/output.glsl"
#include "sail/fog.glsl"

const float MIST_DISTANCE = 60.0;
const float FLOOR_TEXEL = 0.75;

in vec3 v_world;
flat in vec3 v_color;
flat in vec3 v_haze_rate;

// The floor's triangles are huge, so its fog is found per pixel. Like the water it keeps to whole
// texels and a few tones: haze first, then banks of cloud that drift past.
void main() {
    vec2 texel = floor(v_world.xz / FLOOR_TEXEL) + 0.5;
    vec4 noise = noise_at(texel + vec2(floor(frame.time * 2.0), 0.0)).zzyw;
    float out_to_sea = past_rim(texel * FLOOR_TEXEL) / MIST_DISTANCE;
    float dither = fract((texel.x + texel.y) * 0.5);

    float haze = floor(out_to_sea * 14.0 + noise.x * 1.6 + dither * 0.6 - 2.2) / 14.0;
    vec3 color = mix(v_color, frame.fog_color, clamp(haze * v_haze_rate, 0.0, 1.0));

    float cloud = out_to_sea * 1.5 + noise.z * 0.5 + noise.y * 0.14 - 0.86 + dither * 0.05;
    float cover = clamp(floor(cloud * 12.0 + 5.0) / 7.0, 0.0, 1.0);
    float whiteness = clamp(floor((0.9 - cloud) * 9.0) * 0.05, 0.0, 0.3);
    color = mix(color, mix(frame.fog_color, vec3(1.0), whiteness), cover);
    output_color(vec4(mix(color, frame.fog_color, distance_fog(v_world, RIM_FOG)), 1.0));
}
