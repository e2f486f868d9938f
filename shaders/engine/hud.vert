#version 330 core
#include <attributes>  // HUD_QUAD in ui/layout.py
#include "lib/corner.glsl"

uniform vec2 u_screen;

out vec2 v_texel;
flat out vec4 v_color;

void main() {
    vec2 corner = strip_corner();
    vec2 at = (in_rect.xy + corner * in_rect.zw) / u_screen;
    v_texel = in_source.xy + corner * in_source.zw;
    v_color = vec4(in_color.rgb, 1.0) * in_color.a;
    gl_Position = vec4(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, 0.0, 1.0);
}
