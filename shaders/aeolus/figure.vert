#version 330 core
#include "aeolus/rig.glsl"
#include "aeolus/rim.glsl"
#include "lib/instance.glsl"
#include "lib/model.glsl"

// For small models in `fast`. They have no texture and take no shadow, so a triangle needs only its
// colors, and costs a software rasteriser about half as much.

out vec3 v_color;

void main() {
    Vertex vertex = rigged();
    vec3 world = vertex.position + sway(), normal = vertex.normal;
    Light light = shade(normal, in_translucency);
    float emission = min(in_emissive + in_night_emissive * frame.lamps, 1.15);
    v_color = in_color * in_tint * with_emission(light.ambient + light.sun, emission) + in_tint * rim_light(world, normal, in_color);
    // The water has no depth, so what would be under it is pressed flat against it.
    gl_Position = frame.view_projection * vec4(world.x, max(world.y, 0.0), world.z, 1.0);
}
