#version 330 core
#include "lib/output.glsl"

const float LONGEST_WAKE = 17.0, HALF_LENGTH = 2.5;

uniform sampler2D u_boat;

in vec2 v_place;
in vec3 v_ground;
flat in float v_pace;

// Two arms of foam. Their length shows the speed, and they lie ahead of a boat that goes astern.
float wake(vec2 ground) {
    float behind = ground.y * sign(v_pace) - HALF_LENGTH;
    float left = 1.0 - behind / max(abs(v_pace) * LONGEST_WAKE, 0.01);
    float arm = abs(abs(ground.x) - 1.6 - 0.2 * behind);
    return step(0.0, behind) * clamp(2.0 * left, 0.0, 0.9) * (1.0 - smoothstep(0.6, 1.6, arm));
}

void main() {
    vec4 boat = texture(u_boat, v_place);
    output_color(boat + wake(v_ground.xy / v_ground.z) * (1.0 - boat.a));
}
