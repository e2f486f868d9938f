#version 330 core
#include "lib/particle.glsl"
#include "reef/fog.glsl"
#include "reef/effects/glare.glsl"

const float DRAG = 2.2;       // a second: water soon stops what is flung through it
const float EXPOSURE = 0.05;  // seconds of its flight that a spark is drawn along
#ifdef FINE
const float SILT_SIZE = 1.0;
#else
const float SILT_SIZE = 0.7;  // half as many pixels
#endif

out vec4 v_color;
out float v_opacity;
out vec2 v_from_centre;
flat out vec3 v_shape;  // its softness, the fraction of its life that is spent, and a seed

void main() {
    float age = max(frame.time - in_born, 0.0), spent = (frame.time - in_born) / in_life;
    float slowed = exp(-DRAG * age), coasted = (1.0 - slowed) / DRAG;
    vec3 world = in_origin + in_velocity * coasted - vec3(0.0, in_gravity * age, 0.0);
    bool is_silt = in_softness > 0.9, is_spark = in_softness < 0.6, is_glint = in_softness < 0.4, lives = spent > 0.0 && spent < 1.0;
    float away = distance(world, frame.eye);
    float opacity = in_color.a * max(1.0 - spent * spent, 0.0) * smoothstep(3.0, is_silt ? 9.0 : 6.0, away);
    vec3 color = in_color.rgb;
    v_from_centre = strip_corner() * 2.0 - 1.0;
    if (is_glint) {
        // However far off, it is a few pixels across.
        float radius = max(0.4 * in_first_size.x, 8.0 * away / frame.pixels_per_unit) * (1.0 - spent) * float(lives);
        world += (frame.right * v_from_centre.x + frame.up * v_from_centre.y) * radius;
    } else if (is_spark) {
        vec2 flight = vec2(dot(in_velocity, frame.right), dot(in_velocity, frame.up)) * slowed * EXPOSURE * (0.1 + 1.4 * pow(fract(in_turn * 3.0), 3.0)) + 1e-4;
        vec2 way = normalize(flight);
        float width = max(0.13 * mix(in_first_size.x, in_last_size.x, spent), 0.9 * away / frame.pixels_per_unit);
        vec2 offset = (flight + way * width) * v_from_centre.x + vec2(-way.y, way.x) * width * v_from_centre.y;
        world += (frame.right * offset.x + frame.up * offset.y) * float(lives);
        color *= 0.9 + 1.4 * fract(in_turn);
    } else {
        // Silt swells at once, and then wears away where the others fade.
        bool shows = in_last_size.x * frame.pixels_per_unit > 2.0 * away;
        world += particle_corner(is_silt && lives ? min(DRAG * coasted, 0.99) : spent) * float(shows) * (is_silt ? SILT_SIZE : 1.0);
        float high = is_silt ? smoothstep(-1.0, 2.0, world.y - in_origin.y) : 1.0;
        vec3 light = frame.sky_light * 0.6 + frame.sun_light * (0.7 * high * sun_pool(world)), to_light;
#ifdef FINE
        for (int which = 0; which < GLARES; which++) {
            light += 0.9 * glare(which, world, to_light);
        }
#endif
        color *= to_display(light);
        // Its foot thins out, so that the floor cuts no line across it.
        opacity *= is_silt ? min((world.y - in_origin.y + 0.6) * 0.8, 1.0) : 1.0;
    }
    v_color = vec4(color, 1.0 - in_additive);
    v_opacity = opacity * veil(world, distance_fog(world, 1.0)).clear.g;
    v_shape = vec3(in_softness, spent, in_turn);
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
