#version 330 core
#include "lib/noise.glsl"
#include "lib/output.glsl"

// The particles of a fight. Softness picks the shape, as in games/reef/view/debris.py.

in vec4 v_color;
in float v_opacity;
in vec2 v_from_centre;
flat in vec3 v_shape;

// A cloud that noise eats into, more as it ages. Its thin parts let more light through.
vec4 billow(vec2 at) {
    vec2 place = at * (17.0 - 5.0 * v_shape.y) + v_shape.z * 40.0;
    vec4 noise = noise_texel(place);
    float lumps = dot(noise.xyz, vec3(0.25, 0.45, 0.3));
#ifdef FINE
    lumps += 0.3 * (noise_at(place * 2.7 + noise.zw * 16.0).z - 0.5);
#endif
    float disc = max(1.0 - dot(at, at), 0.0);
    float density = smoothstep(0.0, 0.55, disc * (3.0 * lumps - 0.6) - 0.1 - 0.4 * v_shape.y);
    return vec4(vec3(1.15 - 0.45 * density * noise.w), 1.0) * density;
}

vec4 bubble(vec2 at) {
    float squared = dot(at, at), highlight = step(distance(at, vec2(-0.3, 0.4)), 0.26);
    return vec4(1.0, 1.0, 1.0, 0.5) * (step(squared, 1.0) * (0.08 + 0.7 * squared * squared + highlight));
}

// A chip of shell, with a lit facet and a dark one.
vec4 shard(vec2 at) {
    float inside = step(abs(at.x + 0.3 * at.y) * (1.6 + fract(v_shape.z * 5.0)), 1.0 - abs(at.y * 1.2 + 0.25 * sign(at.x)));
    return vec4(at.x > 0.0 ? vec3(1.3) : vec3(0.3, 0.26, 0.55), 1.0) * inside;
}

// Brightest at its head.
vec4 spark(vec2 at) {
    float head = 0.5 + 0.5 * at.x;
    return vec4(max(1.0 - dot(at, at), 0.0) * 1.9 * head * head);
}

// A star of four points.
vec4 glint(vec2 at) {
    vec2 roots = sqrt(abs(at));
    return vec4(clamp(4.0 * (1.1 - roots.x - roots.y), 0.0, 1.6));
}

void main() {
    vec2 at = v_from_centre;
    vec4 shape = v_shape.x > 0.9 ? billow(at) : v_shape.x > 0.7 ? bubble(at) : v_shape.x > 0.6 ? shard(at) : v_shape.x > 0.4 ? spark(at) : glint(at);
    output_color(v_color * shape * max(v_opacity, 0.0));
}
