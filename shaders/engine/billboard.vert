#version 330 core
#include <frame>
#include <attributes>  // BILLBOARD in render/scene/effects/billboards.py
#include "lib/corner.glsl"

uniform float u_lag;
uniform float u_pixels;

out vec3 v_uv;
flat out vec4 v_color;

void main() {
    vec2 corner = strip_corner();
    vec2 offset = in_rect.xy + corner * in_rect.zw;
    vec3 anchor = in_anchor - vec3(in_velocity.x, 0.0, in_velocity.y) * u_lag;
    v_uv = vec3(corner.x, 1.0 - corner.y, in_picture);
    v_color = vec4(in_color.rgb, 1.0) * in_color.a;
#ifdef SPRITES
    // On whole pixels, so that the picture stays sharp.
    vec4 clip = frame.view_projection * vec4(anchor, 1.0);
    vec2 pixel = floor((clip.xy / clip.w * 0.5 + 0.5) * frame.resolution - 0.5 * u_pixels);
    pixel += ceil((offset + 0.5) * u_pixels - 0.5);
    gl_Position = vec4(pixel / frame.resolution * 2.0 - 1.0, clip.w > 0.0 ? 0.0 : 2.0, 1.0);
#else
    vec3 world = anchor + frame.right * offset.x + frame.up * offset.y;
    gl_Position = frame.view_projection * vec4(world, 1.0);
#endif
}
