#version 330 core
#define COARSE  // a texel of water is as large as the filters would be
#define IN_TEXELS
#include "engine/coast/texels.glsl"
#include "lib/shadow.glsl"
#include "lib/water.glsl"
#include <cover>

// Brings one texel of the bed to life. Alpha is how much of it can mirror the scene.
// CALM and ROUGH each add what only that weather shows. Both are defined as it changes.

uniform sampler2D u_bed;
uniform float u_roughness;
uniform float u_exposure;  // a flash's, which the texels leave out: they would keep it too long
uniform float u_fineness;  // 0 where a texel is smaller than a pixel

in vec2 v_ground;
in vec3 v_swell_phases;
in vec3 v_static_shadow;
in vec2 v_next_shadow;

out vec4 f_color;

#ifdef FINE
// The low sun's glints gather on its side of the view, as they would in a path on a real sea.
float sun_path(vec2 ground) {
    vec3 ray = normalize(vec3(ground.x, 0.0, ground.y) - frame.eye);
    vec3 ahead = cross(frame.up, frame.right);
    return clamp(0.42 + 1.5 * dot((ray - ahead).xz, normalize(frame.to_sun.xz) + ahead.xz), 0.0, 1.0);
}
#endif

// A storm's rollers: the light on each, and the foam that breaks from its crest and trails behind.
vec2 rollers(vec2 ground, float height, vec4 ripple, vec4 broad, float time) {
    float along = dot(ground, vec2(0.024, 0.052)) + broad.x * 0.9 + broad.y * 0.45 + ripple.y * 0.09 - time * 0.33;
    float across = dot(ground, vec2(0.13, -0.06)), scallop = abs(fract(across + broad.z * 2.0) - 0.5);
    float behind = 1.0 - fract(along - scallop * scallop * 0.4);
    float face = 1.0 - behind * 1.25 - 0.7 * ramp(behind, 0.8, 0.25);
    float breaking = clamp((broad.z - 0.44) * 6.0 + height * 0.25, 0.0, 1.0);
    float lace = step(cell_texel(ground * vec2(4.2, 3.4) + ripple.xy * 9.0).x, breaking * (0.42 - behind * 0.8) - 0.02);
    float crest = step(behind, breaking * (0.1 + 0.3 * ripple.z));
    return vec2(floor(face * 3.5 + ripple.z * 1.3 + 0.5) / 3.5, max(crest * 0.9, lace * 0.3));
}

void main() {
#ifdef HIDDEN
    f_color = vec4(cover_color(v_ground), 0.0);
#else
    float time = frame.time, rough = u_roughness, detail = u_fineness;
    vec4 ripple = ripples(v_ground, time);
    vec3 wave = swell_of(v_swell_phases) * swell_gain(rough);
    vec2 bent = v_ground + water_slope(wave.xy, ripple, detail) * 0.9;  // refraction
    vec4 bed = textureLod(u_bed, water_uv(bent), 0.0);
    float shore = bed.a * SHORE_RANGE, shallow = clamp(bed.g * 5.0 - 2.2, 0.0, 1.0);

    Light light = shade(UP, 0.5);
    light = Light(light.ambient / (u_exposure * u_exposure), light.sun / (u_exposure * u_exposure));
    vec3 sun = light.sun * static_visibility(v_static_shadow, v_next_shadow);
    vec3 lamps = lamp_light(vec3(v_ground.x, 0.0, v_ground.y), UP), lit = light.ambient + sun;
    float lift = floor(wave.z * 4.0 + ripple.y * 2.2 + 0.5), foam = 0.0;
    vec3 color = to_linear(bed.rgb);
#ifdef ROUGH
    // A rough sea is slate, since it mirrors cloud and its bed is stirred up.
    vec4 broad = noise_texel(v_ground * vec2(0.55, 0.8) - time * vec2(1.0, 3.0));
    vec2 roller = rollers(v_ground, wave.z, ripple, broad, time) * rough;
    color = mix(color, (0.085 + 0.45 * luminance(color)) * vec3(0.2, 1.08, 1.3), 0.85 * rough);
    color *= 1.0 + roller.x * vec3(0.8, 0.85, 0.6);
    foam = roller.y * (1.0 - 0.5 * shallow);
#endif
#ifdef CALM
    float calm = detail * (1.0 - rough);
    float net = caustics(v_ground, ripple, time) * shallow * calm * ramp(wave.z * 0.4 + ripple.x, -0.12, 0.3);
    color += (color + 0.05) * sun * net * 0.85;
    float streak = swell_streak(v_ground, wave.z, ripple, bed.g) * calm * (1.0 - shallow);
    color = mix(color, vec3(0.25, 0.62, 1.0), streak * 0.075);
    Wavelet crest = wavelet(gl_FragCoord.xy, frame.right.xz, time, 0.5);
    color = mix(color, vec3(0.3, 0.75, 1.0), 0.3 * crest.line * calm) * (1.0 - 0.2 * crest.trough * calm);
    foam = max(foam, whitecap(crest, wave.z - 0.12) * calm);
#endif
    color *= lit * (1.0 + 0.065 * lift);
    // A lamp is mirrored by the ripples, so it keeps its own hue on blue water.
    color += lamps * (color * 0.5 + 0.12 + 0.3 * step(0.08, ripple.w + ripple.y * 0.5));

    foam = max(foam, shore_foam(shore * (1.0 - 0.5 * rough), ripple, time + (v_ground.x + v_ground.y) * 0.04));
    vec3 foam_light = FOAM * (lit + 0.26 * rough);
    f_color = covered(to_display(mix(color, foam_light + lamps, foam)), v_ground, ripple, to_display(foam_light));
#if defined(FINE) && defined(CALM)
    float path = sun_path(v_ground) * calm * f_color.a * min(sun.r * 2.0, 1.0);
    float facing = (noise_texel(v_ground * vec2(7.0, 19.0) - time * vec2(3.0, 7.0)).z - 0.5) * 0.8 + ripple.w * 0.4 + ripple.y * 0.3 + wave.z * 0.08;
    f_color.rgb += vec3(0.2, 0.24, 0.14) * path * path * (0.6 * streak + 0.6 * step(0.2, facing));
    f_color.rgb = mix(f_color.rgb, vec3(1.0, 0.95, 0.8), step(0.51 - 0.15 * path, facing) * step(0.2, path));
#endif
#endif
}
