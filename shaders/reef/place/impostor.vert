#version 330 core
#include <attributes>  // IMPOSTOR in games/reef/view/place/impostors.py
#include "lib/corner.glsl"
#include "reef/fog.glsl"

const vec3 CREVICE = vec3(0.03, 0.14, 0.28);
const vec3 WATER_TINT = vec3(0.9, 0.93, 0.93);  // so that no coral is as bright as a soldier

#ifdef BAKED
uniform vec2 u_extent;  // 1 / the floor's picture's size in metres
uniform vec2 u_up;      // where a metre of height goes on the floor
uniform vec2 u_look;    // how much of its color it has, and its opacity
#endif

out vec2 v_uv;
flat out vec4 v_dark;   // its darkest color, and the level of the atlas
flat out vec4 v_light;  // what the atlas's grey adds to that, and the opacity

// A whole number, so that one level is read, and on the sharp side.
float level(float pixels_a_metre) {
    return floor(log2(CELL_TEXELS / max((in_box.w - in_box.y) * pixels_a_metre, 8.0)));
}

void main() {
    vec2 corner = strip_corner(), offset = mix(in_box.xy, in_box.zw, corner);
    v_uv = vec2((in_cell + corner.x) / CELLS, corner.y);
    v_light = vec4(in_tint * WATER_TINT - 0.6 * CREVICE, 1.0);
#ifdef BAKED
    v_dark = vec4(CREVICE, level(u_extent.x * PICTURE_TEXELS));
    v_light *= u_look.xxxy;
    vec2 ground = in_foot.xz + vec2(offset.x, 0.0) + u_up * offset.y;
    gl_Position = vec4(ground * u_extent * 2.0, 0.0, 1.0);
#else
    Veil water = veil(in_foot, water_fog(in_foot));
    water.clear.r = mix(water.clear.r, water.clear.g, 0.6);  // coral fluoresces
    water.clear *= spotlight(in_foot);
    v_light.rgb *= water.clear * mix(1.0, 0.55 + 0.5 * sun_pool(in_foot), IMMERSION);
    v_dark = vec4(CREVICE * water.clear + water.haze, level(frame.pixels_per_unit / distance(in_foot, frame.eye)));
    offset.x += 0.04 * max(offset.y, 0.0) * sin(frame.time * 1.3 + dot(in_foot.xz, vec2(0.3)));
    vec3 world = in_foot + frame.right * offset.x + frame.up * offset.y;
    // It is drawn as if nearer, or what it stands on would cut it.
    vec3 to_eye = frame.eye - world;
    world += to_eye * min(0.6 * abs(in_box.z - in_box.x) / length(to_eye), 0.5);
    gl_Position = frame.view_projection * vec4(world, 1.0);
#endif
}
