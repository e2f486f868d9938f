#version 330 core
#include <attributes>  // a mesh's, and CELL in games/reef/view/miniatures.py

const vec3 TO_LIGHT = vec3(-0.25, 0.8, 0.55);  // as the eye sees it

uniform vec3 u_colors[6];  // by a vertex's detail

out vec3 v_color;

// A body in one cell of its atlas. The light is harder than the water's, since it will be small.
void main() {
    float stroke = sin(in_cell.y * 6.2831853 / float(FRAMES) + in_sway_wave.y);
    mat3 axes = mat3(in_right, in_up, cross(in_right, in_up));
    // A light swells, or it would be lost at this size.
    vec3 seen = (in_position + in_normal * (0.034 * step(1.0, in_emissive)) + in_sway * stroke - vec3(0.0, 0.4, 0.0)) * axes;
    float light = 0.55 + 0.7 * max(dot(in_normal * axes, TO_LIGHT), 0.0);
    v_color = in_color * u_colors[int(in_detail)] * mix(light, 1.1, in_emissive * in_emissive);
    vec2 from_middle = (seen.xy - in_box.xy) / (in_box.zw - in_box.xy) - 0.5;
    vec2 place = (in_cell + 0.5 + from_middle * min(0.49 / (length(from_middle) + 1e-6), 1.0)) / vec2(HEADINGS, FRAMES);
    gl_Position = vec4(place * 2.0 - 1.0, -0.5 * seen.z, 1.0);
}
