#version 330 core
#include "lib/noise.glsl"

// What a road leaves on the water: a stream's shadow, or a lane's foam or its channel.

in vec2 v_place;
flat in vec4 v_color;

out vec4 f_color;

void main() {
    float ragged = noise_at(gl_FragCoord.xy * 1.7).z * 0.4;
    if (abs(v_place.x) + v_place.y * v_place.y > 1.0 - ragged) discard;
    f_color = v_color;
}
