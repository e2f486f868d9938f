#version 330 core
#include "reef/pose.glsl"

// The body, pressed flat on the floor along the sun's rays.
void main() {
    Pose posed = pose();
    vec3 world = posed.world - frame.to_sun * ((posed.world.y - posed.floor_height) / frame.to_sun.y);
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
