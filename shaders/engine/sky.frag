#version 330 core
#include "lib/output.glsl"
#include "lib/sky_picture.glsl"

in vec3 v_direction;
in vec2 v_texel;
in vec3 v_sky;
in vec4 v_light;
in vec3 v_glow;

// Three flat tones, from the shaded side to the lit one.
vec3 cloud_tone(float lit) {
    vec2 steps = clamp((lit - vec2(-0.09, 0.03)) * 60.0, 0.0, 1.0);
    return mix(frame.cloud_shade, frame.cloud_color, dot(steps, vec2(0.55, 0.45))) + v_glow * (0.35 + 0.65 * steps.y);
}

#ifdef FINE
// A level layer of cloud overhead.
vec3 with_high_clouds(vec3 sky, vec3 direction) {
    vec2 texel = (direction.xz * 130.0 / max(direction.y + 0.06, 0.06) + frame.eye.xz * 0.5 - WIND * frame.time) * 0.5;
    vec4 noise = noise_at(crisp(texel, fwidth(texel)) * 1.3);
    float density = dot(noise.xyz, vec3(0.62, 0.26, 0.12)) + 0.24 * frame.clouds - 0.635;
    float cover = clamp(density * 90.0, 0.0, 1.0) * smoothstep(0.2 - 0.17 * frame.rain, 0.42 - 0.28 * frame.rain, direction.y);
    cover *= frame.eye.y < 0.0 ? 0.35 : 1.0;  // in the mirror, they would mottle the whole sea
    return mix(sky, cloud_tone(0.16 - density * (1.6 - 0.4 * frame.rain)), cover * (0.9 - 0.25 * frame.rain) * (1.0 - 0.8 * frame.mist));
}
#endif

void main() {
    vec4 picture = sky_picture(v_texel);
#ifdef FINE
    vec3 direction = normalize(v_direction);
    float twinkle = 1.25 + 0.45 * sin(frame.time * 1.7 + 40.0 * hash(floor(v_texel / 8.0)).x);
    vec3 sky = with_high_clouds(sky_gradient(direction) + picture.a * v_light.w * twinkle, direction);
#else
    vec3 sky = v_sky + picture.a * v_light.w;
#endif
    vec3 cloud = cloud_tone(dot(picture.xy - 0.5, v_light.xy));
    output_color(vec4(mix(sky, cloud, picture.b * v_light.z), 1.0));
}
