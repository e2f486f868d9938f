#version 330 core
#define COARSE
#include "sail/sea/light.glsl"

// The foam of the boat: round its hull, off its bow, and in two arms and a churned lane behind it.

uniform vec4 u_boat;

in vec2 v_ground;
in vec3 v_place;

out vec4 f_color;

// How far outside the hull's waterline a point is, given as starboard and ahead.
float outside_hull(vec2 local) {
    float half_beam = 1.65 * min((4.7 - local.y) / 2.9, 1.0);
    return max(abs(local.x) - half_beam, abs(local.y - 0.3) - 4.2);
}

void main() {
    vec2 ahead = vec2(sin(u_boat.z), -cos(u_boat.z)), offset = v_ground - u_boat.xy;
    vec2 local = vec2(dot(offset, vec2(-ahead.y, ahead.x)), dot(offset, ahead));
    float aside = abs(v_place.x), age = v_place.y, pace = v_place.z, life = 1.0 - age / WAKE_SECONDS;
    vec4 ripple = ripples(v_ground, frame.time), noise = noise_at(v_ground * 5.5) - 0.5;

    float hull = outside_hull(local) + noise.z * 1.2;
    float bow = pace * smoothstep(-2.0, 1.5, local.y) * (1.0 - smoothstep(2.5, 6.0, local.y));
    float collar = 1.0 - ramp(hull, 0.45 + 0.25 * pace + 1.15 * bow, 0.2);

    float arm = WAKE_HALF_WIDTH - 1.7 + WAKE_SPREAD * age * min(0.4 + 0.5 * pace, 1.0) + noise.z * 1.6;
    float width = (0.25 + 0.55 * life) * min(pace * 1.6, 1.0) + (noise.w * 2.6 - 0.45) * (1.0 - life);
    float arms = ramp(width - abs(aside - arm), 0.0, 0.2) * min(age * 12.0, 1.0) * min(pace * 5.0, 1.0);

    float lane = min(pace, 1.1) * life * min(age * 6.0, 1.0) * (1.0 - smoothstep(0.6, 2.4 + age, aside));
    float foam = max(max(collar, arms * min(life * 3.0, 0.92)), 0.85 * foam_lace(v_ground, ripple, lane * 0.72));
    float churn = 0.16 * floor(lane * 3.0 + noise.z) / 2.0;  // paler water, full of bubbles

    vec3 world = vec3(v_ground.x, 0.0, v_ground.y);
    SeaLight light = sea_light(world);
    // At night the plankton shines where it is stirred.
    vec3 color = (light.ambient + light.sun) * mix(vec3(0.35, 0.85, 0.95), FOAM, foam);
    color += frame.lamps * vec3(0.02, 0.3, 0.36) * min(age * 2.0, 1.0) * life;
    float opacity = max(foam, max(churn, 0.0)) * step(past_rim(v_ground), 0.0);
#ifdef FINE
    f_color = vec4(to_display(color * opacity) / CACHE_RANGE, opacity);
#else
    f_color = vec4(to_display(color), 1.0) * opacity;
#endif
}
