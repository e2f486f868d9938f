#version 330 core
#include <frame>
#include "lib/output.glsl"

// A dome of wind or of water: streaks spiral up it, and it is clear where it faces the eye.

in vec3 v_place;
flat in vec4 v_color;
flat in float v_of_water;

void main() {
    float up = v_place.y, turn = v_place.x - frame.time * 0.22, rim = v_place.z * v_place.z;
    float scallops = abs(fract(turn * 14.0) - 0.5) * 0.3 * v_of_water;
    float spiral = up * 5.0 - turn * 3.0 + scallops, arm = floor(spiral);
    float tail = fract(turn * 2.0 + (arm + turn * 3.0) * 0.4 - frame.time * 0.35);
    float width = 0.25 * tail * min((1.0 - tail) * 12.0, 1.0), across = abs(spiral - arm - 0.5);
    float streak = clamp((width - across) * 20.0, 0.0, 1.0) * min(0.3 + v_place.z, 1.0);
    float foot = clamp((0.03 + scallops * 0.2 - up) * 50.0, 0.0, 1.0);

    vec3 body = mix(v_color.rgb * 0.45 + 0.55, v_color.rgb * 0.45, v_of_water);
    vec4 color = vec4(body, 0.8) * (0.05 + 0.14 * v_of_water + 0.75 * rim * (0.4 + 0.6 * v_place.z));
    color = mix(color, vec4(mix(v_color.rgb, vec3(1.15), 0.2 + tail * 0.7), 1.0), max(streak, foot * 0.75));
    output_color(color * v_color.a);
}
