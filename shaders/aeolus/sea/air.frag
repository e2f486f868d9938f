#version 330 core
#include <frame>
#include "lib/noise.glsl"

// The air between the camera and the sea, at `fine`. By day it has shafts of low sun, and is cooler
// away from them. In a storm, dark scud races round the edges of the view.

const float SCUD_HEIGHT = 26.0;

uniform vec2 u_weather;  // gloom, and the flash of a bolt

in vec2 v_screen;
in vec3 v_ray;

out vec4 f_color;

void main() {
    float gloom = u_weather.x, rim = dot(v_screen, v_screen) * 0.5;
    vec2 aloft = frame.eye.xz + v_ray.xz * (frame.eye.y - SCUD_HEIGHT) / max(-v_ray.y, 0.05);
    vec2 sunward = normalize(vec2(dot(frame.to_sun, frame.right), 0.55));
    float near_sun = clamp(dot(v_screen, sunward) * 0.5 + 0.42, 0.0, 1.0);
    float across = dot(v_screen, vec2(sunward.y, -sunward.x)) / (1.5 - near_sun * 0.6);
    vec2 shafts = vec2(across * 95.0 + frame.time * 0.7, frame.time * 1.1);
    vec2 scud = mat2(0.2, 0.42, -0.07, 1.2) * aloft + vec2(-11.0, 0.0) * frame.time;
    vec4 noise = noise_at(gloom > 0.5 ? scud : shafts);

    float shaft = smoothstep(0.42, 0.7, noise.y * 0.7 + noise.z * 0.3);
    vec4 day = vec4(1.0, 0.74, 0.3, 0.3) * near_sun * near_sun * near_sun * (0.07 + 0.15 * shaft);
    day += vec4(0.01, 0.07, 0.3, 1.0) * rim * rim * (1.0 - near_sun) * 0.34;

    float cloud = noise.x * 0.55 + noise.y * 0.3 + noise.z * 0.15 + rim * 0.22;
    vec4 storm = vec4(vec3(0.05, 0.08, 0.16) + u_weather.y * 0.15, 1.0) * (0.18 * rim * rim + 0.52 * smoothstep(0.56, 0.68, cloud) * smoothstep(0.25, 0.75, rim));
    f_color = (gloom > 0.5 ? storm : day) * abs(gloom * 2.0 - 1.0);
}
