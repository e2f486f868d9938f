#version 330 core
#include <attributes>  // a grid over one tile, and CENTRE in games/sail/view/sea/water.py
#include "lib/swell.glsl"
#include "sail/fog.glsl"

out vec3 v_world;

void main() {
    vec2 ground = in_centre + in_place;
    float inside = smoothstep(0.0, TILE, -past_rim(ground));
    v_world = vec3(ground.x, swell(ground, frame.time).z * inside, ground.y);
    gl_Position = frame.view_projection * vec4(v_world, 1.0);
}
