#version 330 core
#include <attributes>  // RECTANGLE in render/scene/coastal_water.py
#include "engine/coast/texels.glsl"
#include "lib/corner.glsl"
#include "lib/swell.glsl"
#include "lib/shadow_space.glsl"

out vec2 v_ground;
out vec3 v_swell_phases;
out vec3 v_static_shadow;
out vec2 v_next_shadow;

void main() {
    v_ground = mix(in_first, in_last, strip_corner());
    v_swell_phases = swell_phases(v_ground, frame.time);
    vec3 world = vec3(v_ground.x, 0.0, v_ground.y);
    ShadowCoordinates shadow = shadow_coordinates(world, world, vec3(0.0, 1.0, 0.0));
    v_static_shadow = shadow.now;
    v_next_shadow = shadow.next;
    gl_Position = water_position(v_ground);
}
