#version 330 core
#include "lib/detail.glsl"
#include "reef/fog.glsl"
#include "reef/livery.glsl"
#include "reef/pose.glsl"

const float TEXEL = 0.07;
const vec3 RIM = vec3(0.12, 0.34, 0.5);

out vec3 v_color;
out vec2 v_uv;
flat out vec2 v_detail;

void main() {
    Pose posed = pose();
    float dead = sunk();

    vec3 albedo = in_color * livery(in_detail) * (0.93 + 0.14 * fract(SEED * 19.0));
    vec3 color = albedo * unshadowed(posed.normal, in_emissive * (1.0 - dead));
    // The Tide's lights pulse in waves, and are bright enough to bloom.
    float pulse = wave(frame.time * 2.2 + dot(posed.world.xz, vec2(0.35, 0.2)));
    color *= 1.0 + SIDE * step(GLOW, in_detail) * (0.3 + 0.3 * pulse) * (1.0 - dead);
#ifdef DETAILED
    // Light from the water behind it parts one body from the next.
    float grazing = 1.0 - abs(dot(posed.normal, normalize(frame.eye - posed.world)));
    color += RIM * (grazing * grazing * grazing * (0.55 + 0.45 * posed.normal.y) * (1.0 - dead));
#endif
    v_color = mix(faded(color, dead) * (1.0 + 1.6 * posed.flash), frame.fog_color, 0.85 * water_fog(posed.world));
#ifdef DETAILED
    v_uv = detail_uv(in_position * SIZE, in_normal, TEXEL) + SEED;
    v_detail = vec2(HIDE, 0.25 * detail_strength(posed.world, TEXEL));
#endif
    gl_Position = frame.view_projection * vec4(posed.world, 1.0);
}
