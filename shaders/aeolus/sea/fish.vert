#version 330 core
#include <attributes>  // FISH in games/aeolus/view/drawing/waters/sea_life.py
#include <frame>

// A fish is a kite with a tail. Its school wanders round a loop, and each keeps its own place in it.

const vec2 OUTLINE[6] = vec2[](vec2(0.5, 0.0), vec2(0.15, 0.17), vec2(0.15, -0.17), vec2(-0.32, 0.0), vec2(-0.55, -0.15), vec2(-0.55, 0.15));

out vec4 v_color;

vec2 swum(float time) {
    float turn = time * 0.24 * sign(in_school.z - 0.5) + in_school.z * 40.0 + in_place.x;
    return (vec2(cos(turn), sin(turn)) + 0.22 * vec2(sin(turn * 2.0), cos(turn * 3.0))) * (6.0 + in_place.y);
}

void main() {
    vec2 here = swum(frame.time), way = normalize(swum(frame.time + 0.2) - here), corner = OUTLINE[gl_VertexID];
    corner.y += 0.3 * min(corner.x, 0.0) * sin(frame.time * 9.0 + in_place.y * 20.0);
    vec2 ground = in_school.xy + here + (way * corner.x + vec2(-way.y, way.x) * corner.y) * in_length;
    v_color = vec4(in_color, 1.0) * 0.8 * (1.0 - frame.rain);
    gl_Position = frame.view_projection * vec4(ground.x, 0.03, ground.y, 1.0);
}
