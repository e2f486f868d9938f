#version 330 core
#include "lighting.glsl"
#include "sail/rim.glsl"

const float MIST_DISTANCE = 80.0;
const float TEXEL = 1.125;

uniform sampler2D u_noise;

in vec3 v_world;
in vec3 v_color;

out vec4 f_color;

// Banks of mist that drift in whole texels: from 0 to 1.
float bank(vec2 texel) {
    vec2 drift = vec2(floor(frame.time * 1.5), 0.0);
    return texture(u_noise, (texel + drift) / 256.0).z;
}

// The floor's triangles are huge, so its fog is found per pixel.
void main() {
    vec2 texel = floor(v_world.xz / TEXEL) + 0.5;
    float out_to_sea = past_rim(v_world.xz) / MIST_DISTANCE;
    float thickness = past_rim(texel * TEXEL) / MIST_DISTANCE * 1.5 + bank(texel) * 0.55 - 0.72;

    // Blue clears first: an even mix of dark and pale would pass through grey.
    vec3 haze = clamp(out_to_sea * vec3(1.0, 1.35, 1.6) - vec3(0.15, 0.08, 0.05), 0.0, 1.0);
    vec3 color = mix(v_color, frame.fog_color, haze);
    vec3 cloud = mix(frame.fog_color, vec3(1.0), clamp(ceil((0.62 - thickness) * 8.0) * 0.15, 0.0, 0.6));
    color = mix(color, cloud, clamp(ceil(thickness * 9.0) * 0.34, 0.0, 1.0));
    f_color = vec4(mix(color, frame.fog_color, fog_at(v_world)), 1.0);
}
