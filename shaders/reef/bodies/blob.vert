#version 330 core
#include "lib/corner.glsl"
#include "reef/bodies/body.glsl"

uniform vec3 u_tiers[5];
uniform float u_spread;

out vec2 v_from_centre;
flat out vec4 v_color;

// Water scatters the sun, so a body's shadow is a soft patch. A rare one lights the sand.
void main() {
    v_from_centre = strip_corner() * 2.0 - 1.0;
    v_color = vec4(0.0, 0.02, 0.06, 0.44 / (1.0 + 0.3 * LIFT));
    // The Tide's own light is stronger than its shadow, and shows its dark bodies up.
    v_color = mix(v_color, vec4(0.03, 0.2, 0.19, 0.07) / (1.0 + 0.3 * LIFT), SIDE * (1.0 - sunk()) * (1.0 - ROUTING));
    v_color.rgb += u_tiers[int(TIER)] * min(TIER * 0.11, 0.36) * (1.0 - sunk()) * (1.0 - ROUTING);
    float size = present_size();
    vec2 ground = v_from_centre * size * 0.52 * (SIZE > 3.0 || LEADER > 0.0 ? 1.0 : u_spread) - frame.to_sun.xz * size * 0.55 * (1.0 - SIDE);
    gl_Position = frame.view_projection * vec4(foot() + vec3(ground.x, 0.0, ground.y), 1.0);
}
