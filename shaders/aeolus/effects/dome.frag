#version 330 core
#include <frame>
#include "lib/output.glsl"

// A dome of wind or of water: streaks spiral round its rim, and flare when it is hit. The rest is clear.

in vec3 v_place;
flat in vec4 v_color;
flat in float v_of_water;
flat in float v_flare;

void main() {
    float up = v_place.y, turn = v_place.x - frame.time * 0.22, rim = v_place.z * v_place.z;
    float scallops = abs(fract(turn * 14.0) - 0.5) * 0.3 * v_of_water;
    float spiral = up * 5.0 - turn * 3.0 + scallops, arm = floor(spiral);
    float tail = fract(turn * 2.0 + (arm + turn * 3.0) * 0.4 - frame.time * 0.35);
    float width = 0.25 * tail * min((1.0 - tail) * 12.0, 1.0), across = abs(spiral - arm - 0.5);
    float streak = clamp((width - across) * 20.0, 0.0, 1.0) * clamp(v_place.z * 3.0 - 1.15 + 0.45 * v_flare, 0.0, 0.6 + 0.4 * v_flare);
    float foot = clamp((0.03 + scallops * 0.2 - up) * 50.0, 0.0, 1.0);

    vec3 body = mix(v_color.rgb * 0.45 + 0.55, v_color.rgb * vec3(0.2, 0.2, 0.35), v_of_water);
    vec4 color = vec4(body, 0.8) * (0.1 * v_of_water + (0.6 + 0.6 * v_flare) * rim * v_place.z);
    vec3 wind = mix(v_color.rgb, vec3(1.15), tail * 0.4 + 0.5 * v_flare), water = v_color.rgb * (0.3 + 0.7 * tail + 0.3 * v_flare);
    color = mix(color, vec4(mix(wind, water, v_of_water), 1.0), max(streak, foot * 0.55));
    output_color(color * v_color.a);
}
