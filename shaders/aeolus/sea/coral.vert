#version 330 core
#include "lib/instance.glsl"
#include "lib/water.glsl"

// What grows on the bed, drawn over the water and tinted by the depth of each vertex.

const vec3 WATER = vec3(0.08, 0.54, 0.8);

out vec4 v_color;

void main() {
    vec3 world = resting_position() + sway();
    world.xz += 0.1 * sin(world.zx * 1.3 + frame.time * 1.9);  // refraction
    float height = in_position.y;
    vec3 color = in_color * in_tint * unshadowed(rotated(in_normal), 0.25);
    float clarity = clamp(0.12 + height * 2.0, 0.0, 0.62);
    v_color = vec4(mix(WATER * unshadowed(UP, 0.0) * 0.8, color, clarity), 1.0) * (1.0 - frame.rain);
    gl_Position = frame.view_projection * vec4(world.x, world.y * 0.6 + 0.02, world.z, 1.0);
}
