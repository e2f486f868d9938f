#version 330 core
#include <frame>
#include <attributes>  // BLOB in render/scene/effects/decals.py
#include "lib/corner.glsl"
#include "lib/fog.glsl"

out vec2 v_from_centre;
flat out vec4 v_color;

void main() {
    v_from_centre = strip_corner() * 2.0 - 1.0;
    v_color = vec4(in_color.rgb, 1.0) * in_color.a * (1.0 - fog_at(in_centre));
    vec3 world = in_centre + vec3(v_from_centre.x, 0.0, v_from_centre.y) * in_radius;
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
