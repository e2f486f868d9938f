#version 330 core
#include "lib/output.glsl"

// A road of wind: a breath of gold, with three threads that wind through it and carry streaks.

in vec4 v_place;
in vec4 v_threads;
flat in vec4 v_color;
flat in vec4 v_streaks;

void main() {
    vec3 behind = fract(v_place.yzw) * v_streaks.xyz;
    vec3 streaks = max(min(behind * 6.0, 1.2 - 1.2 * behind), 0.0) * v_streaks.w;
    vec3 widths = 0.03 + streaks * vec3(0.15, 0.13, 0.07) - v_threads.w * v_threads.w * vec3(0.06, 0.1, 0.16);
    vec3 threads = clamp((widths - abs(v_place.x - v_threads.xyz)) * 8.0 + 0.5, 0.0, 1.0);
    float thread = max(max(threads.x, threads.y), threads.z * 0.6), streak = min(dot(threads, streaks) * 1.1, 1.0);
    // At a raw end only the threads are left.
    float breath = min((1.0 - v_place.x * v_place.x) * 2.0, 1.0) * clamp(1.0 - v_threads.w * 1.25, 0.0, 1.0);
    vec4 color = mix(vec4(v_color.rgb * 0.55 + 0.5, 0.62) * (breath * 0.36), vec4(v_color.rgb, 1.0), thread);
    output_color(mix(color, vec4(1.05, 1.0, 0.85, 1.0), streak) * v_color.a);
}
