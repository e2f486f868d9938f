#version 330 core
#include <attributes>  // BILLOW in games/aeolus/view/drawing/waters/cloudbank.py
#include <frame>
#include "engine/coast/texels.glsl"
#include "lib/corner.glsl"

// A billow either faces the camera, or lies on the water's texels as the usual view would see it.

const float FORESHORTENING = 0.79;

uniform vec4 u_clip;  // the rectangle of ground that is being redrawn

out vec3 v_place;  // in the sheet, and how far down the billow
flat out float v_depth;

void main() {
    vec2 corner = strip_corner() * 2.0 - 1.0, size = in_radius * vec2(1.0, ASPECT);
#ifdef STANDING
    float breath = sin(frame.time * 0.55 + in_place.x * 0.21 + in_place.y * 0.13);
    vec2 offset = corner * size * (1.0 + 0.035 * breath) + vec2(0.5 * cos(frame.time * 0.3 + in_place.y * 0.2), 0.0);
    vec3 centre = vec3(in_place.x, 0.0, in_place.y);
    centre += normalize(frame.eye - centre) * in_radius * 0.75;  // clear of the water
    gl_Position = frame.view_projection * vec4(centre + frame.right * offset.x - frame.up * offset.y, 1.0);
#else
    size.y /= FORESHORTENING;
    vec2 ground = clamp(in_place + corner * size, u_clip.xy, u_clip.zw);
    corner = (ground - in_place) / size;
    gl_Position = water_position(ground);
#endif
    vec2 uv = corner * 0.5 + 0.5;
    v_place = vec3(uv.x, (uv.y + in_kind) / KINDS, uv.y);
    v_depth = in_depth;
}
