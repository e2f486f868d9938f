#version 330 core
#include <attributes>  // LIGHT in render/scene/effects/lights.py
#include <frame>
#include "lib/color.glsl"
#include "lib/corner.glsl"

out vec2 v_from_centre;
out vec2 v_in_map;  // from -1 to 1
flat out vec4 v_light;

void main() {
    vec4 bounds = frame.light_map_bounds;
    float phase = in_radius * 37.0 + in_position.y * 11.0;
    float dip = 0.5 + 0.5 * sin(frame.time * 2.2 + phase) * sin(frame.time * 3.7 + phase * 1.7);
    vec3 light = to_linear(in_color) * frame.lamps * (1.0 - in_flicker * dip);
    vec2 centre = (in_position.xz - bounds.xy) * bounds.z * 2.0;

    v_from_centre = strip_corner() * 2.0 - 1.0;
    v_light = vec4(light, luminance(light) * in_position.y);
    v_in_map = centre + v_from_centre * in_radius * bounds.z * 2.0;
    gl_Position = vec4(v_in_map, 0.0, 1.0);
}
