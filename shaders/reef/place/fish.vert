#version 330 core
#include <attributes>  // FISH in games/reef/view/place/water.py
#include "reef/fog.glsl"

const vec3 SILVER = vec3(0.62, 0.86, 0.92);
const vec2 OUTLINE[4] = vec2[](vec2(0.45, 0.0), vec2(0.12, 0.17), vec2(0.12, -0.17), vec2(-0.6, 0.0));

flat out vec3 v_color;

// `in_orbit` is its shoal's centre and radius. `in_place` is its lead in radians, its height and its
// distance out, each from the shoal's, and a phase.
void main() {
    float angle = frame.time * 1.6 / in_orbit.w + in_orbit.x + in_place.x;
    vec3 outward = vec3(cos(angle), 0.0, sin(angle)), ahead = vec3(-outward.z, 0.0, outward.x);
    vec3 middle = in_orbit.xyz + outward * (in_orbit.w + in_place.z);
    middle.y += in_place.y + 1.5 * sin(angle * 2.0) + 0.2 * sin(frame.time * 2.0 + in_place.w);
    vec2 corner = OUTLINE[gl_VertexID] * in_orbit.w * 0.09;
    vec3 world = middle + ahead * corner.x + (vec3(0.0, 0.8, 0.0) + outward * 0.6) * corner.y;
    float glint = 0.75 + 0.3 * sin(angle * 3.0 + in_place.w * 0.2);
    Veil water = veil(middle, 0.25 + 0.6 * water_fog(middle));
    v_color = SILVER * glint * water.clear + water.haze;
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
