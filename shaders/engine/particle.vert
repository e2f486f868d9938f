#version 330 core
#include <attributes>  // PARTICLE in render/scene/particles.py
#include "lib/corner.glsl"
#include "lib/fog.glsl"

// A particle is written once. Its whole flight follows from its age.

out vec4 v_color;
out vec2 v_from_centre;

void main() {
    float age = frame.time - in_born;
    age = in_repeats > 0.5 ? mod(age, in_life) : age;
    float spent = age / in_life;
    float alive = float(spent >= 0.0 && spent < 1.0);

    vec2 corner = strip_corner() - 0.5;
    vec2 offset = corner * mix(in_first_size, in_last_size, spent * (2.0 - spent)) * alive;
    offset = mat2(cos(in_turn), sin(in_turn), -sin(in_turn), cos(in_turn)) * offset;
    vec3 world = in_origin + (in_velocity - vec3(0.0, 0.5 * in_gravity * age, 0.0)) * age;
    world += in_lies_flat > 0.5 ? vec3(offset.x, 0.0, offset.y)
                                : frame.right * offset.x + frame.up * offset.y;

    // What repeats also fades in, or each return would be a flash.
    float fade = (1.0 - spent * spent) * mix(1.0, smoothstep(0.0, 0.2, spent), in_repeats);
#ifdef NEAR_FADE
    fade *= smoothstep(NEAR_FADE.x, NEAR_FADE.y, distance(world, frame.eye));
#endif
    float opacity = in_color.a * fade * (1.0 - fog_at(world));
    v_color = vec4(in_color.rgb, 1.0 - in_additive) * opacity;
    v_from_centre = corner * 2.0 * in_softness;
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
