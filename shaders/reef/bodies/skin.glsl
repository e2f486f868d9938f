#include "reef/fog.glsl"
#include "reef/effects/glare.glsl"

// The light on a body that is seen from close by.

const vec3 RIM = vec3(0.3, 0.75, 0.95);
const vec3 FILL = vec3(0.3, 0.1, 0.08);  // warm, or the water's blue would turn the Court brown

struct Skin {
    vec3 albedo;  // in display space, as is the result
    float emissive;
    float translucency;
    float metal;
    float open;  // the fraction of the water overhead that no other body hides
    float sun;   // the fraction of sunlight
};

float specular(vec3 normal, vec3 to_light, vec3 to_eye) {
    vec3 halfway = to_light + to_eye;
    float facing = max(dot(normal, halfway), 0.0);
    facing *= facing / max(dot(halfway, halfway), 1e-4);
    float lobe = facing / (16.0 - 15.0 * min(facing, 1.0));  // Schlick's stand-in for a power
    return lobe * lobe;
}

vec3 lit_skin(Skin skin, vec3 world, vec3 normal) {
    vec3 to_eye = normalize(frame.eye - world), albedo = to_linear(skin.albedo);
    float facing = clamp(dot(normal, to_eye), 0.0, 1.0), fresnel = (1.0 - facing) * (1.0 - facing);
    fresnel *= fresnel * (1.0 - facing);
    Light light = shade(normal, 0.0);
    vec3 sun = frame.sun_light * skin.sun;
    vec3 diffuse = (light.ambient + FILL * (IMMERSION * (0.3 + 0.7 * facing) * skin.sun)) * skin.open + light.sun * skin.sun;
    // Sunlight comes through a fin in the fin's own color.
    diffuse += sun * skin.albedo * (skin.translucency * max(-dot(normal, frame.to_sun), 0.0) * 0.8);
    // Metal mirrors the bright surface overhead, and the dark below.
    vec3 mirrored = reflect(-to_eye, normal);
    float surface = smoothstep(0.2, 0.6, dot(mirrored, frame.to_sun) * 0.5 + 0.5 * mirrored.y);
    surface += 0.5 * (1.0 - smoothstep(0.0, 0.22, abs(mirrored.y + 0.45)));  // and the sunlit sand
    diffuse = mix(diffuse, vec3(0.3, 0.16, 0.15) * diffuse + (sun * vec3(1.1, 1.35, 1.0) + 0.2 * skin.open) * surface, skin.metal * IMMERSION);
    float backlit = smoothstep(-0.3, 0.7, dot(normal, frame.to_sun)) + 0.7 * sunward(-to_eye) * smoothstep(-0.7, 0.5, normal.y);
    float is_dark = step(skin.albedo.r, skin.albedo.b);
    backlit += 0.35 * is_dark;  // a dark body needs an outline all round
    vec3 shine = RIM * (fresnel * backlit * (0.2 + IMMERSION * 1.9) * (0.15 + min(skin.sun, 0.8)) * mix(skin.open, 1.0, 0.4 * is_dark));
#ifdef PORTRAIT
    shine += sun * specular(normal, frame.to_sun, to_eye) * (0.6 + 2.0 * skin.metal);
#endif
    for (int which = 0; which < GLARES; which++) {
        vec3 to_light, flash = glare(which, world, to_light);
        float towards = dot(normal, to_light);
        diffuse += flash * max(towards * 0.95 + 0.05, 0.0) * (1.0 - 0.55 * skin.metal);
        shine += flash * (smoothstep(-0.3, 0.5, towards) * (0.002 + 1.2 * fresnel));
#ifdef PORTRAIT
        shine += flash * specular(normal, to_light, to_eye) * (0.25 + 2.5 * skin.metal);
#endif
    }
    // A gullet does not shine, and a fin, which is all at one angle, would shine all over.
    shine *= min(4.0 * max(skin.albedo.r, skin.albedo.b), 1.0) * (1.0 - 0.6 * min(skin.translucency, 1.0));
    shine *= mix(vec3(1.0), skin.albedo / max(max(skin.albedo.r, skin.albedo.b), 0.05), 0.5);
    shine *= mix(vec3(0.9, 0.55, 0.45) * skin.albedo.r, vec3(1.0), max(skin.metal, is_dark));  // or a red hide would turn pink
    vec3 glow = skin.albedo;
#ifdef PORTRAIT
    glow += 0.5 * IMMERSION * facing * facing * facing * smoothstep(1.0, 1.3, skin.albedo.b);  // a lamp has a hot core
#endif
    return mix(to_display(albedo * diffuse + shine), glow, skin.emissive);
}
