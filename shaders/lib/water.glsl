#include "lib/sky.glsl"
#include "lib/swell.glsl"

// The parts of water that need nothing else to have been drawn. Light is linear. A `detail` of 0
// leaves out what is a texel wide, for where a texel is smaller than a pixel.

const vec3 UP = vec3(0.0, 1.0, 0.0);
const vec3 FOAM = vec3(0.86, 0.95, 1.0);

// A threshold with a short ramp, so that a texel fades in instead of blinking.
float ramp(float value, float threshold, float width) {
    return clamp((value - threshold) / width + 0.5, 0.0, 1.0);
}

// The pixels that a texel covers, along the line of sight.
float texel_pixels(vec3 world, float texel_size) {
    vec3 to_eye = frame.eye - world;
    return texel_size * frame.pixels_per_unit * abs(to_eye.y) / dot(to_eye, to_eye);
}

// Two fields of noise that slide through each other: long ripples in xy, and short ones in zw.
vec4 ripples(vec2 ground, float time) {
    return vec4(
        noise_texel(ground * vec2(1.9, 2.7) + time * vec2(-1.4, -3.6)).zw,
        noise_texel(ground * vec2(5.0, 6.1) + time * vec2(3.6, -2.8) + 91.0).zw
    ) - 0.5;
}

vec2 water_slope(vec2 swell_slope, vec4 ripple, float detail) {
    return swell_slope + (ripple.xy * 0.27 + ripple.zw * 0.3 * min(detail * 2.0, 1.0));
}

vec3 water_normal(vec2 slope) {
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}

// Schlick's approximation, raised from 2% so that the sky shows in water seen from above.
float fresnel(vec3 normal, vec3 to_eye, float rain) {
    float grazing = 1.0 - clamp(dot(normal, to_eye), 0.0, 1.0);
    grazing *= grazing;
    return 0.02 + 0.03 * rain + (0.25 + 0.7 * min(grazing * 2.2, 1.0)) * grazing;
}

// From above, a cloud in the water would turn blue to violet, so there the mirror is a little cyan.
vec3 mirror_tint(float reflectance) {
    return mix(vec3(0.25, 0.85, 1.0), vec3(1.0), clamp(reflectance * 6.0 - 0.3, 0.0, 1.0));
}

// Beer-Lambert: the fraction of light that crosses `depth` units of water.
vec3 transmittance(vec3 absorption, float depth) {
    return exp(-absorption * depth);
}

// The net of sunlight on a bed: the edges of cells, bent by the ripples. Knots are brightest.
float caustics(vec2 ground, vec4 ripple, float time) {
    vec2 cell = cell_texel(ground * 2.7 + ripple.xy * 5.5 + time * vec2(0.8, -1.2));
    return (1.0 - ramp(cell.x, 0.27 * cell.y - 0.045, 0.05)) * (0.15 + cell.y * 1.1);
}

const float SET = -0.05;  // the height at which the sun or the moon has gone down

bool is_sun_up() {
    return frame.sun_position.y > SET;
}

// Where the sun or the moon is, and how brightly it glitters.
vec3 glitter_source() {
    vec3 source = is_sun_up() ? frame.sun_position : frame.moon_position;
    return source.y < -0.9 ? frame.to_sun : source;
}

vec3 glitter_light() {
    float strength = (0.8 + 1.2 * frame.stars) * (1.0 - frame.rain) * smoothstep(SET, 0.03, glitter_source().y);
    strength *= smoothstep(0.0, 0.06, abs(frame.sun_position.y - SET));  // as one gives way to the other
    return (frame.sun_light + 0.4 * luminance(frame.sun_light)) * strength;
}

// How much of that a ripple sends to the eye.
float glitter(vec3 normal, vec3 to_eye, vec3 source) {
    vec3 miss = normalize(to_eye + vec3(source.x, max(source.y, 0.0) + 0.04, source.z)) - normal;
    float off = dot(miss, miss);
    // From above, so much of the water faces the sun that it would outshine everything.
    float grazing = clamp(1.75 - 2.7 * to_eye.y, 0.0, 1.0);
    return grazing * (2.2 - 1.85 * ramp(off, 0.0065 * grazing, 0.003) - 0.35 * ramp(off, 0.034, 0.008));
}

// Lace that grows from the edges of cells, until an `amount` of 1 fills them.
float foam_lace(vec2 ground, vec4 ripple, float amount) {
    vec2 cell = cell_texel(ground * vec2(4.6, 5.8) + ripple.xy * 11.0);
    return ramp(amount * 1.25 + cell.y * 0.7 - cell.x * 0.5, 0.72, 0.1) * ramp(amount, 0.04, 0.08);
}

// Small waves, as a pixel artist draws them. Each rises, rolls on, and sinks again. `roughness` is
// the fraction of the places for one that have one.
struct Wavelet {
    float line;      // on its crest, one texel thick
    float trough;    // 1 in the shade ahead of it
    float strength;  // over 0 where there is one
    float behind;    // texels from the crest
};

// `right` is the camera's, on the ground. Each is turned to it: end on, it would be a scratch.
Wavelet wavelet(vec2 texel, vec2 right, float time, float roughness) {
    const float CELL = 15.0;  // each holds at most one
    float down = (texel.y - time * 2.2) / CELL, row = floor(down);
    float across = texel.x / CELL + row * 0.43, column = floor(across);
    float cycle = time * 0.23 + column * 0.618 + row * 0.414;
    // From a texel's middle, since drivers round a filtered value differently.
    vec4 luck = fract(noise_texel(vec2(column, row) * 37.0 + floor(cycle) * 61.0 + 0.5) * 29.0);
    float age = fract(cycle), strength = 4.0 * age * (1.0 - age) * (0.55 + 0.45 * luck.y) * step(luck.x, roughness);
    vec2 offset = (fract(vec2(across, down)) - 0.4 - 0.2 * luck.zw) * CELL;
    // It is a rise and a dip, and tapers to its ends.
    float aside = dot(offset, right) / 6.0, taper = strength - abs(aside);
    float behind = dot(offset, vec2(right.y, -right.x)) + aside * (1.0 - abs(aside)) * 4.5 * sign(luck.y - 0.5) + aside * aside;
    float line = step(0.0, behind) * step(behind, 1.0) * ramp(taper, 0.1, 0.2);
    return Wavelet(line, step(-taper * 3.0, behind) * step(behind, 0.0), taper, behind);
}

// Long streaks of sky that slide along the swell's contours, in two tones. `patches` is broad noise.
float swell_streak(vec2 ground, float height, vec4 ripple, float patches) {
    float contour = ground.y * 0.13 + ground.x * 0.05 + height * 1.5 + ripple.y * 0.55 + patches * 2.0;
    float streak = ripple.x * 0.55 + height * 0.3 - abs(fract(contour) - 0.5);
    return 0.4 * ramp(streak, -0.16, 0.04) + 0.6 * ramp(streak, -0.02, 0.04);
}

// The strongest wavelets break on the top of the swell.
float whitecap(Wavelet crest, float height) {
    float reach = min(crest.strength * 3.4, crest.strength * 3.0 + height * 7.0 - 1.6);
    return 0.7 * step(0.0, crest.behind) * ramp(reach, crest.behind + 0.3, 0.5);
}

// A collar of foam at a shore, and a broken ring that rolls in to it.
float shore_foam(float shore, vec4 ripple, float time) {
    float cycle = fract(time * 0.2), wavering = shore + ripple.x * (0.9 + 0.15 * shore);
    float collar = 1.0 - ramp(wavering, 0.6 + 0.45 * abs(cycle - 0.5), 0.15);
    // It fades before it reaches the collar, or the two would mesh like a zip.
    float ring = 1.0 - ramp(abs(wavering - 4.2 + 2.3 * cycle), 0.38, 0.1);
    return max(collar, 0.6 * ring * ramp(ripple.y + 0.55 - abs(cycle - 0.55) * 1.3, 0.0, 0.15));
}

// One broken ring at a time spreads in each cell of 9 by 9 texels.
float rain_rings(vec2 texel, float time, float rain) {
    vec2 cell = floor(texel / 9.0);
    float cycle = time * 1.1 + dot(cell, vec2(0.618, 0.414)), age = fract(cycle);
    vec3 drop = fract(noise_texel(cell * 29.0 + floor(cycle) * 71.0).xyz * 37.0);
    float from_drop = distance(texel, cell * 9.0 + 4.0 + floor(drop.xy * 2.0));
    float ring = step(abs(from_drop - age * 2.2 - 0.5), 0.5) * step(0.3, fract(dot(texel, vec2(0.37, 0.61)) + drop.x));
    return step(drop.z, rain * 0.5) * ring * (1.0 - age) * 1.5;
}

// Premultiplied, as `below` is.
vec4 layered(vec4 below, vec3 light, float opacity) {
    return mix(below, vec4(light, 1.0), opacity);
}
