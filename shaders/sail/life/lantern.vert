#version 330 core
#include <attributes>  // LANTERN in games/sail/view/life/lanterns.py
#include "lib/corner.glsl"
#include "lib/fog.glsl"
#include "lib/noise.glsl"
#include "lib/swell.glsl"

// A paper lantern and its halo, turned to the camera. It floats, and then lifts off.

out vec2 v_place;  // from its middle, in radii of the paper
flat out vec3 v_paper;
flat out float v_side;  // 0 from straight above, and 1 from the side
flat out float v_flame;
flat out float v_clear;  // of the fog

// It makes way for a low camera, and never hides what the camera follows.
float in_the_way(vec3 at) {
    vec3 offset = at - frame.eye, to_focus = vec3(frame.focus.x, 5.0, frame.focus.z) - frame.eye;
    float along = clamp(dot(offset, to_focus) / (dot(to_focus, to_focus) + 1.0), 0.0, 1.0);
    float across = 1.0 - smoothstep(3.5, 10.0, distance(offset, to_focus * along));
    float close = 0.6 * (1.0 - smoothstep(10.0, 80.0, length(offset)));
    return max(max(across, close), 1.0 - smoothstep(7.0, 25.0, length(offset)));
}

void main() {
    float age = max(frame.time - in_times.x, 0.0), spent = min(age / in_times.y, 1.0);
    float phase = in_whim * 200.0, angle = age * 0.6 + phase;
    vec2 ground = in_place + (vec2(cos(angle), sin(angle)) * 1.5 + WIND * spent * 2.0) * spent;
    float top = in_times.y * (2.6 + 1.6 * fract(in_whim * 13.0));
    vec3 at = vec3(ground.x, 1.5 + top * spent * sqrt(spent), ground.y);
    float presence = smoothstep(0.0, 0.6, age) * (1.0 - smoothstep(0.8, 1.0, spent));
    float radius = (0.95 + 0.45 * in_whim) * presence * (1.0 - in_the_way(at));
    v_place = (strip_corner() * 2.0 - 1.0) * HALO;
    v_paper = mix(vec3(1.0, 0.42, 0.16), vec3(1.0, 0.66, 0.2), fract(in_whim * 97.0));
    v_side = frame.up.y * frame.up.y;
    v_flame = 1.0 + 0.08 * sin(age * 7.0 + phase) * sin(age * 2.3);
    v_clear = 1.0 - fog_at(at);
    float lean = 0.12 * sin(age * 1.7 + phase) * v_place.y;
    vec3 world = at + (frame.right * (v_place.x + lean) + frame.up * v_place.y) * radius;
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
