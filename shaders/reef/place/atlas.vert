#version 330 core
#include <attributes>  // a mesh's, and CELL in games/reef/view/place/impostors.py

const vec3 TO_LIGHT = vec3(-0.5, 0.84, 0.2);

uniform vec3 u_up;

out vec3 v_color;

// One mesh, in its cell of the atlas. Its neighbours hide the light from its foot.
void main() {
    float light = 0.62 + 0.6 * max(dot(in_normal, TO_LIGHT), 0.0);
    float open = 0.5 + 0.5 * smoothstep(0.2, 1.1, length(in_position * vec3(0.6, 1.0, 0.6)));
    v_color = vec3(pow(in_color.g * mix(light, 1.0, in_emissive) * open, 1.4) * 1.1);
    vec2 place = (vec2(in_position.x, dot(in_position, u_up)) - in_box.xy) / (in_box.zw - in_box.xy);
    gl_Position = vec4(vec2((in_cell + place.x) / CELLS, place.y) * 2.0 - 1.0, 0.25 * dot(in_position, cross(u_up, vec3(1.0, 0.0, 0.0))), 1.0);
}
