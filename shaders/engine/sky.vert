#version 330 core
#include <attributes>  // CORNER in render/passes/sky.py
#include "lib/sky_picture.glsl"

out vec3 v_direction;
out vec2 v_texel;
out vec3 v_sky;
out vec4 v_light;  // where the light comes from, across and up the picture; cloud opacity; stars
out vec3 v_glow;

void main() {
    float sine = in_corner.y < 0.0 ? in_corner.y * abs(in_corner.y) * frame.haze_depth : in_corner.y;
    vec2 level = vec2(sin(in_corner.x * TURN), -cos(in_corner.x * TURN));
    v_direction = vec3(level, 0.0).xzy * sqrt(max(1.0 - sine * sine, 0.0)) + vec3(0.0, sine, 0.0);
    v_texel = sky_texel(in_corner.x, v_direction);
    v_sky = sky_gradient(v_direction);
    v_glow = haze_color(v_direction) - frame.fog_color;

    // A low sun lights the clouds that it is under from below.
    vec3 source = frame.glow_position.y < -0.9 ? frame.to_sun : frame.glow_position;
    float behind = max(dot(source.xz, level), 0.0);
    float upward = mix(0.5 + 0.5 * source.y, clamp((source.y - sine) * 4.0, -0.7, 1.0), behind * behind);
    v_light.xy = vec2(dot(source.xz, vec2(-level.y, level.x)), upward);
    v_light.zw = vec2(cloud_opacity(v_direction), frame.stars * smoothstep(0.02, 0.14, sine));

    gl_Position = frame.view_projection * vec4(frame.eye + v_direction * 400.0, 1.0);
    gl_Position.z = 0.0;  // so that no near or far plane clips it
}
