#version 330 core
#include "lib/output.glsl"

in vec3 v_place;
flat in vec4 v_body;
flat in vec4 v_streak;
flat in vec4 v_flow;
flat in float v_lane;

// Traffic keeps right, so each half of a road shows the wind for one direction.
void main() {
    float out_by = abs(v_place.x);
    bool onwards = v_place.x > 0.0;
    vec2 flow = onwards ? v_flow.xy : v_flow.zw;
    float behind = fract(flow.x + (onwards ? -v_place.y : v_place.y) + step(0.47, out_by) * 0.4);
    float along = clamp((flow.y - behind) / flow.y * mix(1.5, 6.0, v_lane), 0.0, 1.0);
    float thread = clamp(1.7 - abs(fract(out_by * 2.1) - 0.5) * 6.0, 0.0, 1.0);
    // A raw end parts into its threads.
    float whole = clamp((0.62 + thread * 0.4 - v_place.z) * 6.0, 0.0, 1.0);
    // A road of wind is clear in its middle, and bright at its hems.
    float hem = clamp((out_by - 0.62) * 5.0, 0.0, 1.0) * (1.0 - v_lane) * v_streak.a;
    vec4 body = mix(v_body, vec4(1.0, 0.88, 0.5, 1.0), hem * 0.85);
    vec4 color = mix(body, vec4(v_streak.rgb, 1.0), along * thread * v_streak.a);
    output_color(color * whole * clamp((1.0 - out_by) * 7.0, 0.0, 1.0));
}
