#version 330 core
#include <attributes>  // a hemisphere, and DOME in games/aeolus/view/drawing/domes.py
#include <frame>

const float SQUASH = 0.8;

out vec3 v_place;  // turns round it, how far up from 0 to 1, and how nearly it is seen edge on
flat out vec4 v_color;
flat out float v_of_water;
flat out float v_flare;

void main() {
    float turn = in_place.x * 6.2831853, rise = in_place.y * 1.5707963;
    vec3 normal = vec3(cos(turn) * cos(rise), sin(rise), sin(turn) * cos(rise));
    vec3 world = in_centre + normal * vec3(1.0, SQUASH, 1.0) * in_radius;
    v_place = vec3(in_place, 1.0 - abs(dot(normal, normalize(frame.eye - world))));
    v_color = in_color;
    v_of_water = in_of_water;
    v_flare = in_flare;
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
