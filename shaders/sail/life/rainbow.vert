#version 330 core
#include <attributes>  // BOW in games/sail/view/life/rainbow.py
#include <frame>

// A rainbow over the boat, as one strip. Like a real one, it keeps its place in the viewer's eye.

out vec2 v_place;  // along it and outwards, each from 0 to 1
flat out vec2 v_state;  // how much of it is drawn, and its opacity

const float PI = 3.14159265;
const float RADIUS = 43.0, WIDTH = 8.0;

void main() {
    v_place = vec2(float(gl_VertexID >> 1) / float(SEGMENTS), gl_VertexID & 1);
    float age = frame.time - in_times.x;
    float opacity = (1.0 - smoothstep(-3.0, 0.0, frame.time - in_times.y)) * mix(0.55, 0.22, frame.lamps);
    v_state = vec2(1.2 * smoothstep(7.0, 10.5, age), opacity);

    // It stands on the water, and leans back as far as the camera looks down.
    vec3 ahead = vec3(frame.right.z, 0.0, -frame.right.x);
    vec3 upward = normalize(frame.up + vec3(0.0, 0.25, 0.0));
    vec3 foot = frame.focus + ahead * mix(-22.0, 70.0, smoothstep(0.55, 0.95, frame.up.y));
    vec3 outward = upward * sin(v_place.x * PI) - frame.right * cos(v_place.x * PI);
    gl_Position = frame.view_projection * vec4(foot + outward * (RADIUS + WIDTH * v_place.y), 1.0);
}
