#version 330 core
#include "lib/lighting.glsl"
#include "lib/particle.glsl"

// A particle with a shape. Its `softness` is a seed, so that no two have the same outline.

out vec2 v_place;  // from -1 to 1
flat out vec4 v_color;
flat out vec3 v_life;  // the fraction that is spent, the seed, and how much it adds light

void main() {
    float age = frame.time - in_born, spent = age / in_life;
    vec3 corner = particle_corner(spent);
#ifdef STREAK
    // It lies along its flight, with its head where the particle is.
    vec3 velocity = in_velocity - vec3(0.0, in_gravity * age, 0.0);
    vec2 way = vec2(dot(velocity, frame.right), dot(velocity, frame.up)) + vec2(1e-4, 0.0);
    way *= inversesqrt(dot(way, way));
    vec2 size = mix(in_first_size, in_last_size, clamp(spent, 0.0, 1.0)) * float(spent >= 0.0 && spent < 1.0);
    vec2 offset = mat2(way.x, way.y, -way.y, way.x) * ((strip_corner() - vec2(0.85, 0.5)) * size);
    corner = frame.right * offset.x + frame.up * offset.y;
#endif
    v_place = strip_corner() * 2.0 - 1.0;
    v_color = in_color;
#if defined(SMOKE) || defined(PLUME) || defined(SPRAY)
    v_color.rgb *= 0.5 + 0.5 * min(unshadowed(vec3(0.0, 1.0, 0.0), 0.0), 1.0);
#endif
    v_life = vec3(spent, in_softness, in_additive);
    vec3 centre = particle_centre(age);
#if defined(BURST) || defined(PUFF) || defined(SPOUT) || defined(FLAME)
    // It is brought forward, or the thing that it is on would cut it in half.
    centre += normalize(frame.eye - centre) * 4.0;
#endif
    gl_Position = frame.view_projection * vec4(centre + corner, 1.0);
}
