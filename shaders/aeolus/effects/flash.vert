#version 330 core
#include "lib/color.glsl"
#include "lib/particle.glsl"

// A particle that is a light, and dies away. It takes the place of engine/light.vert.

out vec2 v_from_centre;
out vec2 v_in_map;
flat out vec4 v_light;

void main() {
    vec4 bounds = frame.light_map_bounds;
    float age = frame.time - in_born, left = 1.0 - age / in_life;
    vec3 centre = particle_centre(age), light = to_linear(in_color.rgb) * (0.9 + 2.2 * frame.lamps) * left;
    float radius = in_first_size.x * 0.5 * float(age >= 0.0 && left > 0.0);
    v_from_centre = strip_corner() * 2.0 - 1.0;
    v_light = vec4(light, luminance(light) * centre.y);
    v_in_map = (centre.xz - bounds.xy + v_from_centre * radius) * bounds.z * 2.0;
    gl_Position = vec4(v_in_map, 0.0, 1.0);
}
