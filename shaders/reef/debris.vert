#version 330 core
#include "lib/fog.glsl"
#include "lib/particle.glsl"

const float DRAG = 2.2;  // a second: water soon stops what is flung through it

out vec4 v_color;
out vec2 v_from_centre;
flat out vec4 v_shape;  // its softness, the fraction of its life that is spent, and which way is up

void main() {
    float age = max(frame.time - in_born, 0.0), spent = (frame.time - in_born) / in_life;
    float coasted = (1.0 - exp(-DRAG * age)) / DRAG;
    vec3 world = in_origin + in_velocity * coasted - vec3(0.0, in_gravity * age, 0.0);
    bool is_silt = in_softness > 0.9;
    // Silt swells at once, and then wears away where the others fade.
    world += particle_corner(is_silt && spent > 0.0 && spent < 1.0 ? min(DRAG * coasted, 0.99) : spent);
    float fade = (1.0 - spent * spent) * smoothstep(2.0, 6.0, distance(world, frame.eye));
    v_color = vec4(in_color.rgb, 1.0 - in_additive) * (in_color.a * max(fade, 0.0) * (1.0 - fog_at(world)));
    v_from_centre = strip_corner() * 2.0 - 1.0;
    v_shape = vec4(in_softness, spent, sin(in_turn), cos(in_turn));
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
