#version 330 core
#include <attributes>  // PUFF in view/land/smoke.py
#include "lib/corner.glsl"
#include "lib/fog.glsl"
#include "sail/land/veil.glsl"

out vec2 v_texel;  // from the puff's middle
flat out vec2 v_puff;  // its radius in texels, and 1 for an ember
flat out vec3 v_pose;
flat out vec4 v_lit;
flat out vec3 v_shaded;

const vec3 FIRE = vec3(1.0, 0.42, 0.1);

void main() {
    bool is_ember = in_is_ember > 0.5;
    float life = is_ember ? 1.6 + 0.2 * in_width : 3.4 + 0.6 * in_width;
    float lives = frame.time / life + in_start, spent = fract(lives);
    vec3 luck = hash(vec2(mod(floor(lives), 64.0) * 7.0, in_start * 997.0)) - 0.5;

    vec3 world = in_origin;
    float radius;
    if (is_ember) {
        world.xz += (luck.xy * 2.2 + WIND * 0.12) * in_width * spent;
        world.y += in_width * (2.8 + 2.0 * luck.z) * spent * (1.15 - spent);
        radius = (0.24 + 0.025 * in_width) * smoothstep(0.0, 0.1, spent) * (1.0 - spent * spent);
    } else {
        world.xz += (WIND * life * 0.6 * spent + luck.xy * in_width * 0.7) * spent;
        world.y += (2.5 + in_width * 2.2) * spent;
        radius = in_width * (0.95 + 0.3 * luck.z) * (0.25 + 0.75 * sqrt(spent));
        radius *= smoothstep(0.0, 0.07, spent) * (1.0 - smoothstep(0.7, 1.0, spent));
    }

    float flame = min(in_heat, 1.0), glow = flame * (1.0 - smoothstep(0.0, 0.25 + 0.3 * frame.lamps, spent));
    vec3 albedo = mix(vec3(0.9, 0.9, 0.9), vec3(0.7, 0.66, 0.67) - 0.3 * (in_heat - flame), flame);
    Light light = shade(vec3(0.0, 1.0, 0.0), 0.6);
    // In the full color of a low sun it would be lost against the sky.
    vec3 daylight = to_display(light.ambient + light.sun);
    daylight = mix(daylight, vec3(max(daylight.r, daylight.g)), 0.55 * (1.0 - frame.lamps));
    vec3 lit = mix(albedo * daylight, FIRE, glow * glow * 0.7);
    vec3 shaded = mix(albedo * daylight * vec3(0.76, 0.76, 0.85), FIRE, glow * 0.85);
    if (is_ember) lit = shaded = mix(vec3(1.7, 0.8, 0.25), FIRE * 1.3, spent);

    v_is_landmark = in_is_landmark;
    float fog = fog_at(world), left = unveiled(veil_place(world, frame.focus.xz), world - frame.eye) * (1.0 - hull_down(in_origin));
    v_lit = vec4(lit, left * (1.0 - fog) * (is_ember ? 1.0 : 0.92 - 0.45 * spent));
    float turn = luck.y * 6.3 + luck.x * 3.0 * spent;
    v_pose = vec3(cos(turn), sin(turn), spent);
    v_shaded = shaded;

    float texel = is_ember ? 0.02 : 0.22 + 0.045 * in_width;
    vec2 offset = (strip_corner() * 2.0 - 1.0) * radius * float(v_lit.a > 0.004);
    v_texel = offset / texel;
    v_puff = vec2(max(radius / texel, 1e-3), in_is_ember);
    gl_Position = frame.view_projection * vec4(world + frame.right * offset.x + frame.up * offset.y, 1.0);
}
