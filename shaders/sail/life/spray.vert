#version 330 core
#include "lib/fog.glsl"
#include "lib/particle.glsl"
#include "sail/life/water_level.glsl"

// A particle of wake, spray or glitter. It rides the swell and takes the hour's light, unless its
// red is over 1: then it is a light itself.

out vec4 v_color;
out vec2 v_from_centre;

void main() {
    float age = frame.time - in_born, spent = age / in_life;
    vec3 world = particle_centre(age);
    float fade = (1.0 - spent * spent) * smoothstep(-0.6, 0.0, world.y);  // drops end in the water
    world += particle_corner(spent);
    world.y += water_level(world.xz) + ABOVE_WATER_LEVEL;

    vec3 up = vec3(0.0, 1.0, 0.0);
    Light light = shade(up, 1.0);
    vec3 lit = to_display(light.ambient + light.sun * cloud_shadow(world.xz) + lamp_light(world, up));
    fade *= smoothstep(NEAR_FADE.x, NEAR_FADE.y, distance(world, frame.eye)) * (1.0 - fog_at(world));
    vec3 color = in_color.rgb * (in_color.r <= 1.0 ? min(lit, 1.0) : vec3(1.0));
    v_color = vec4(color, 1.0 - in_additive) * in_color.a * fade;
    v_from_centre = (strip_corner() * 2.0 - 1.0) * in_softness;
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
