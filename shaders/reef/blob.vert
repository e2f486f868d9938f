#version 330 core
#include "lib/corner.glsl"
#include <frame>
#include "reef/body.glsl"

out vec2 v_from_centre;
flat out vec4 v_color;

// Water scatters the sun, so a body's shadow is a soft patch.
void main() {
    v_from_centre = strip_corner() * 2.0 - 1.0;
    v_color = vec4(0.0, 0.02, 0.06, 0.55);
    float size = present_size();
    vec2 ground = v_from_centre * size * 0.62 - frame.to_sun.xz * size * 0.55;
    gl_Position = frame.view_projection * vec4(foot() + vec3(ground.x, 0.0, ground.y), 1.0);
}
