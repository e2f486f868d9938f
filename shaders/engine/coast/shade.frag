#version 330 core
#define COARSE  // a texel of water is as large as the filters would be
#include "engine/coast/texels.glsl"
#include "lib/shadow.glsl"
#include "lib/water.glsl"
#include <cover>

// Brings one texel of the bed to life. Alpha is how much of it can mirror the scene.

uniform sampler2D u_bed;
uniform float u_roughness;
uniform float u_fineness;  // 0 where a texel is smaller than a pixel

in vec2 v_ground;
in vec3 v_swell_phases;
in vec3 v_static_shadow;
in vec2 v_next_shadow;

out vec4 f_color;

void main() {
#ifdef HIDDEN
    f_color = vec4(cover_color(v_ground), 0.0);
#else
    float time = frame.time, rough = u_roughness, detail = u_fineness;
    vec4 ripple = ripples(v_ground, time);
    vec3 wave = swell_of(v_swell_phases) * swell_gain(rough);
    vec2 bent = v_ground + water_slope(wave.xy, ripple, detail) * 1.6;  // refraction
    vec4 bed = textureLod(u_bed, water_uv(bent), 0.0);
    float shore = bed.a * SHORE_RANGE, shallow = clamp(bed.g * 5.0 - 2.4, 0.0, 1.0);

    Light light = shade(UP, 0.5);
    vec3 sun = light.sun * static_visibility(v_static_shadow, v_next_shadow);
    vec3 lit = light.ambient + sun + lamp_light(vec3(v_ground.x, 0.0, v_ground.y), UP);
    float net = caustics(v_ground, ripple, time) * shallow * detail * ramp(wave.z * 0.4 + ripple.x, -0.05, 0.3);
    float lift = floor(wave.z * 4.0 + ripple.y * 2.2 + 0.5);
    vec3 color = to_linear(bed.rgb);
    // A rough sea is slate, since it mirrors cloud and its bed is stirred up.
    color = mix(color, luminance(color) * vec3(0.3, 1.0, 1.3), 0.75 * rough);
    color *= (lit + sun * net * 1.1) * (1.0 + (0.075 + 0.06 * rough) * lift);

    float streak = swell_streak(v_ground, wave.z, ripple, bed.g) * detail * (1.0 - shallow);
    color = mix(color, vec3(0.3, 0.7, 1.0) * lit, streak * (0.06 + 0.06 * rough));
    Wavelet crest = wavelet(gl_FragCoord.xy, frame.right.xz, time, 0.5 + 0.2 * rough);
    color = mix(color, vec3(0.3, 0.75, 1.0) * lit, 0.3 * crest.line * detail) * (1.0 - 0.2 * crest.trough * detail);

    float foam = whitecap(crest, wave.z - 0.12) * detail;
    // In a storm the tops of the swell break, in long ragged lines.
    float crests = fract(v_ground.y * 0.075 + v_ground.x * 0.03 + wave.z * 0.35 + ripple.y * 0.22 - time * 0.2);
    float breaking = (wave.z * 0.3 + ripple.x * 0.6 + rough - 0.94) * (1.0 - shallow);
    color *= 1.0 + rough * (0.3 * crests - 0.17);
    foam = max(foam, step(1.0 - breaking * (0.5 + 1.6 * ripple.z), crests) * step(0.0, breaking) * 0.8);
    foam = max(foam, shore_foam(shore * (1.0 - 0.35 * rough), ripple, time + (v_ground.x + v_ground.y) * 0.04));
    vec3 foam_light = FOAM * (lit + 0.16 * rough);
    f_color = covered(to_display(mix(color, foam_light, foam)), v_ground, ripple, to_display(foam_light));
#endif
}
