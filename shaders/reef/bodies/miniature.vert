#version 330 core
#include "lib/corner.glsl"
#include "reef/fog.glsl"
#include "reef/bodies/livery.glsl"
#include "reef/bodies/pose.glsl"

const vec3 SPARK = vec3(1.0, 0.85, 0.5);

uniform vec4 u_boxes[HEADINGS];  // left, bottom, right and top, from its middle
uniform float u_rate;            // of its stroke

out vec2 v_uv;
flat out vec4 v_light;  // multiplies its picture, and the level of the atlas
flat out vec3 v_haze;

// A body that is small on the screen: a picture that faces the eye.
void main() {
    float dead = sunk(), alive = 1.0 - step(0.001, dead), size = present_size();
    float jab = STRIKING * max(wave(u_moment.y * 7.0 + SEED * 40.0), 0.0);
    float reeling = min(0.3 * max(in_blow.w, 0.0), 1.0) * blow_reach();
    vec3 middle = foot();
    middle.xz += in_facing * (0.4 * jab * jab);
    middle.y += (HOVER + LIFT + 0.8 * fract(SEED * 3.0) + throw_height(blow_flown())) * (1.0 - dead) + MIDDLE.y * size;

    vec3 sight = middle - frame.eye;
    vec2 ahead = normalize(sight.xz - 0.3 * sight.y * frame.up.xz + 1e-4);
    float turn = atan(dot(in_facing, vec2(-ahead.y, ahead.x)), dot(in_facing, ahead) + 1e-6);
    turn += (fract(SEED * 5.0) - 0.5) * (0.5 + LOOSE);
    float heading = floor(min(abs(turn), 6.2831853 - abs(turn)) / 3.1415927 * float(HEADINGS - 1) + 0.5);
    float stroke = floor(fract(frame.time * alive * u_rate / 6.2831853 + SEED * 37.0) * float(FRAMES));
    vec2 corner = strip_corner();
    v_uv = (vec2(heading, stroke) + corner) / vec2(HEADINGS, FRAMES);

    vec4 box = u_boxes[int(heading)] * size;
    vec2 offset = mix(box.xy, box.zw, corner) * vec2(turn < 0.0 ? -1.0 : 1.0, 1.0);
    offset = turned((SEED - 0.5) * (0.3 + 5.0 * reeling) + dead * (SEED < 0.5 ? -1.4 : 1.4)) * offset;
    gl_Position = frame.view_projection * vec4(middle + frame.right * offset.x + frame.up * offset.y, 1.0);

    Veil water = veil(middle, mix(0.25, 0.85, IMMERSION) * water_fog(middle));
    float light = (0.92 + 0.16 * fract(SEED * 19.0)) * mix(1.0, 0.55 + 0.3 * sun_pool(middle), IMMERSION);
    float pixels = (box.w - box.y) * frame.pixels_per_unit / length(sight);
    // Fading is linear, so what it does to black and to white says what it does to any color.
    vec3 least = faded(vec3(0.0), dead), flash = mix(SPARK, livery(GLOW), SIDE) * (0.55 * smoothstep(0.8, 1.0, jab));
    v_light = vec4((faded(vec3(1.0), dead) - least) * light * water.clear.g, floor(log2(CELL_TEXELS / max(pixels, 8.0))));
    v_haze = (least + flash) * water.clear.g + water.haze;
}
