#version 330 core
#include "lib/output.glsl"

in vec2 v_place;
flat in vec3 v_light;

void main() {
    float across = max(1.0 - v_place.x * v_place.x, 0.0);
    float along = max(4.0 * v_place.y * (1.0 - v_place.y), 0.0);
    output_color(vec4(v_light * (across * across * along), 0.0));
}
