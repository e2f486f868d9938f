#version 330 core
#include <attributes>  // WISP in games/aeolus/view/drawing/waters/sea.py
#include <frame>

// A streak that runs downwind along its path, and curls over at the end of it.

const float LIFE = 3.6;  // seconds

uniform float u_size;

out float v_across;
flat out float v_opacity;

// Downwind, and to one side.
vec2 path(float along) {
    float wound = max(along - 0.3, 0.0) / 0.7, turn = wound * 6.0, straight = min(along / 0.3, 1.0);
    vec2 spoke = vec2(sin(turn), -cos(turn)) * (1.0 - 0.55 * wound);
    return vec2(straight - 0.6, 0.025 * cos(straight * 6.283)) + (spoke + vec2(0.0, 1.0)) * 0.13;
}

void main() {
    float age = fract(frame.time / LIFE + in_phase), joint = float(gl_VertexID >> 1) / JOINTS;
    float along = joint * min(0.25 + age * 1.5, 1.0);
    v_across = float(gl_VertexID & 1) * 2.0 - 1.0;
    v_opacity = smoothstep(0.0, 0.2, age) * (1.0 - smoothstep(0.7, 1.0, age)) * 0.34;
    vec2 here = path(along), way = normalize(path(along + 0.01) - here);
    here += vec2(-way.y, way.x) * v_across * 0.024 * min(joint * 3.5, 1.15 - joint);
    vec2 aside = normalize(vec2(-in_wind.y, in_wind.x)) * (fract(in_phase * 7.0) < 0.5 ? 1.0 : -1.0);
    vec2 ground = in_place + in_wind * ((age - 0.5) * 16.0 + here.x * u_size) + aside * here.y * u_size;
    gl_Position = frame.view_projection * vec4(ground.x, 0.3, ground.y, 1.0);
}
