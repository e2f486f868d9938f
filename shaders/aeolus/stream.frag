#version 330 core
#include <frame>
#include "lib/output.glsl"

// A road of wind: a breath of warm air, with chevrons that ride it and two threads that weave through it.

in vec4 v_place;
in vec2 v_thread;
flat in vec4 v_color;
flat in vec3 v_flow;

float body(float across) {
    return clamp((1.0 - across * across) * 2.2, 0.0, 1.0);
}

void main() {
    float out_by = abs(v_place.x), core = max(1.0 - out_by * 1.15, 0.0), curled = min(v_thread.y * 5.0, 1.0);
    float behind = fract(v_place.z - out_by * v_flow.x);
    float chevron = clamp(min(behind * 40.0, (0.15 * (1.05 - out_by) - behind) * 24.0), 0.0, 1.0) * v_flow.z * (1.0 - curled);
    float streak = max(1.0 - fract(v_place.w) * v_flow.y, 0.0) * v_flow.z;
    vec2 threads = clamp((vec2(0.09, 0.02 + 0.08 * streak) - abs(v_place.x - v_thread.x * vec2(1.0, -0.8))) * 7.0 + 0.45, 0.0, 1.0);

    // Its body adds more light than it hides, since gold laid over blue would be mud.
    vec4 color = vec4(v_color.rgb * vec3(0.66, 0.6, 0.1) + 0.1, 0.4) * (0.36 + 0.75 * core * (1.0 - 0.75 * behind * (1.0 - curled)));
    color = mix(color, vec4(v_color.rgb * 0.9 + 0.1, 1.0), max(threads.x * 0.9, curled * min(core * 1.6, 1.0)));
    color = mix(color, vec4(1.0, 0.96, 0.76, 1.0), max(chevron, threads.y * 0.55));
#ifdef FINE
    color.rgb *= 1.0 + 0.45 * max(chevron, threads.x) + 0.3 * frame.rain;  // so that it blooms
#endif
    // It gives way to the stream that it joins, so that the two are no brighter than one.
    float own = body(out_by) * clamp(v_place.y * 1.5 - 0.15, 0.0, 1.0);
    output_color(color * own * v_color.a);
}
