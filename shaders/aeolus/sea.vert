#version 330 core
#include <attributes>  // PATCH in games/aeolus/view/drawing/sea.py
#include "lib/corner.glsl"
#include "aeolus/shroud.glsl"

uniform vec2 u_extent;  // of the coast texture


out vec4 v_uv;     // of the waves, and of the coast
out vec4 v_state;  // explored, seen, the height of the chop, and the long swell
out vec2 v_cloud;
flat out vec3 v_light;

void main() {
    int corner = gl_VertexID;
    vec2 ground = in_place + (strip_corner().yx - 0.5) * TILE;
    vec2 blown = ground - u_weather.xy;
    // Bending the texture makes one sliding layer heave like two.
    vec2 heave = sin(ground.yx * vec2(0.131, 0.107) + frame.time * vec2(1.1, 0.9)) * 0.9;
    float gust = in_gust[corner] * u_weather.w;
    float swell = sin(dot(blown, vec2(0.083, 0.061)) + 1.7 * sin(blown.x * 0.021 - blown.y * 0.033));

    v_uv = vec4((ground - u_weather.xy * 0.45 + heave) / (TILE * 11.0), ground / u_extent + 0.5);
    v_state = vec4(in_explored[corner], in_seen[corner], gust, swell * gust);
    v_cloud = cloud_uv(ground);
    v_light = daylight();
    gl_Position = frame.view_projection * vec4(ground.x, 0.0, ground.y, 1.0);
}
