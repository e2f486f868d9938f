#version 330 core
#include <attributes>  // CORNER in games/sail/view/rim/shapes.py, and SIDE in rim.py
#include "lib/detail.glsl"
#include "sail/rim/depths.glsl"

// The grid lies at the sea's level, past one side of the map, and shows the floor behind it.
// So it covers no pixel that the sea does, from any camera.

const vec3 MEAN_COLOR = vec3(0.07, 0.15, 0.29);
const float FLOOR_TEXEL = 0.75;
const float CLOUD_DEPTH = FLOOR_DEPTH - 5.0;

uniform float u_radius;

out vec4 v_uvs;  // of the floor and the clouds
out vec4 v_ground;  // its color where it has no texture, and the textures' strength
out vec4 v_cloud;  // its mean color, and the height in its texture below which the air is clear
flat out vec3 v_cloud_sunlit;  // what the sun adds to its shade
flat out vec4 v_light;  // and the same for what glows

void main() {
    vec3 eye = vec3(frame.eye.x, max(frame.eye.y, 0.5), frame.eye.z);
    float stretch = 1.0 + FLOOR_DEPTH / eye.y;
    // The square that holds all of the floor that is short of the fog's end.
    vec2 centre = eye.xz + (frame.focus.xz - eye.xz) / stretch;
    float reach = min(frame.fog_range.y / (DEEP_FOG * max(frame.fog_density, 1e-3)), 3.0 * u_radius) / stretch;

    // Four strips, like the sails of a windmill, tile all that is outside the map.
    mat2 axes = mat2(-in_outward.y, in_outward.x, -in_outward);
    vec2 local = centre * axes;
    vec2 first = vec2(max(local.x - reach, -u_half_extent), local.y - reach);
    vec2 last = max(vec2(local.x + reach, min(local.y + reach, -u_half_extent)), first);
    vec2 place = in_corner.xy * 0.5 + 0.5, local_eye = eye.xz * axes;
    // Away from the corners, it need only begin where the terraces end.
    float along = mix(local_eye.x, mix(first.x, last.x, place.x), stretch);
    if (abs(along) < u_half_extent - (last.x - first.x) * stretch / FLOOR_CELLS) {
        last.y = clamp(mix(local_eye.y, -u_half_extent - TERRACES_REACH, 1.0 / stretch), first.y, last.y);
    }
    vec2 level = axes * mix(first, last, place);

    vec2 ground = eye.xz + (level - eye.xz) * stretch;
    vec2 cloud = eye.xz + (level - eye.xz) * (1.0 + CLOUD_DEPTH / eye.y);
    vec3 world = vec3(ground.x, -FLOOR_DEPTH, ground.y), up = vec3(0.0, 1.0, 0.0);
    v_uvs = vec4(ground, cloud - WIND * frame.time * 0.6) / (FLOOR_TEXEL * FLOOR_TEXELS);
    v_light = vec4(mix(white_light(), vec3(1.0), 0.3), 1.3 * frame.lamps);
    float strength = texture_strength(world, up, FLOOR_TEXEL);
    vec4 haze = deep_haze(world);
    v_ground = vec4(mix(MEAN_COLOR * v_light.rgb * (1.0 - strength), haze.rgb, haze.a), strength * (1.0 - haze.a));
    float clearing = 0.71 - 0.29 * smoothstep(70.0, 220.0, past_rim(ground)) - 0.12 * frame.mist
                   - 0.7 * smoothstep(u_radius - 60.0, u_radius, length(ground));
    vec3 shaded = mix(frame.cloud_shade, frame.fog_color, 0.25) * vec3(0.9, 0.95, 1.1);
    v_cloud_sunlit = mix(frame.cloud_color, white_light(), 0.5) - shaded;
    float horizon = (1.0 - frame.fog_density) * smoothstep(u_radius, 2.6 * u_radius, length(ground));
    v_cloud = vec4(mix(shaded + 0.6 * v_cloud_sunlit, haze.rgb, max(deep_fog(world), horizon)), clearing);

    gl_Position = frame.view_projection * vec4(level.x, 0.0, level.y, 1.0);
    gl_Position.z = 0.99999 * gl_Position.w;  // behind all that stands on it
}
