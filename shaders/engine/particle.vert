#version 330 core
#include "lib/fog.glsl"
#include "lib/particle.glsl"

out vec4 v_color;
out vec2 v_from_centre;
flat out float v_softness;

void main() {
    float age = frame.time - in_born;
    age = in_repeats > 0.5 ? mod(age, in_life) : age;
    float spent = age / in_life;
    vec3 world = particle_centre(age) + particle_corner(spent);

    // What repeats also fades in, or each return would be a flash.
    float fade = (1.0 - spent * spent) * mix(1.0, smoothstep(0.0, 0.2, spent), in_repeats);
#ifdef NEAR_FADE
    fade *= smoothstep(NEAR_FADE.x, NEAR_FADE.y, distance(world, frame.eye));
#endif
    float opacity = in_color.a * fade * (1.0 - fog_at(world));
    v_color = vec4(in_color.rgb, 1.0 - in_additive) * opacity;
    v_from_centre = (strip_corner() * 2.0 - 1.0) * in_softness;
    v_softness = in_softness;
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
