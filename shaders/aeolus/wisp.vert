#version 330 core
#include <attributes>  // WISP in games/aeolus/view/drawing/sea.py
#include <frame>

const float LIFE = 3.6;  // seconds

uniform float u_size;

out vec2 v_place;  // along from 0 to 1, and across from -1 to 1
flat out float v_opacity;

void main() {
    float age = fract(frame.time / LIFE + in_phase);
    v_place = gl_VertexID == 0 ? vec2(0.0) : vec2(1.0, 3.3 - 2.2 * float(gl_VertexID));  // one triangle
    v_opacity = smoothstep(0.0, 0.2, age) * (1.0 - smoothstep(0.7, 1.0, age)) * 0.75;
    vec2 aside = normalize(vec2(-in_wind.y, in_wind.x));
    vec2 ground = in_place + in_wind * ((age - 0.5) * 16.0 + (v_place.x - 0.5) * u_size);
    ground += aside * v_place.y * u_size * 0.1;
    gl_Position = frame.view_projection * vec4(ground.x, 0.3, ground.y, 1.0);
}
