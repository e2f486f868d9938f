#include "lib/water.glsl"

// What water shows of the rest of the scene, for the fragment shader of a `WaterSurface`.

uniform sampler2D u_reflection;
uniform sampler2D u_refraction;
uniform sampler2D u_refraction_depth;

// How far a step of one unit in the world moves across the picture, here.
vec2 picture_shift(vec2 step_xz) {
    vec2 across = frame.right.xz;
    vec2 turned = vec2(dot(step_xz, across), dot(step_xz, vec2(across.y, -across.x)));
    return turned * frame.pixels_per_unit / frame.resolution;
}

// The linear light that the surface mirrors.
vec3 reflection(vec3 normal, vec3 to_eye) {
#ifdef HAS_REFLECTION
    vec2 uv = gl_FragCoord.xy / frame.resolution + picture_shift(normal.xz) * vec2(0.07, 0.11);
    return to_linear(texture(u_reflection, vec2(1.0 - uv.x, uv.y)).rgb);
#else
    vec3 ray = reflect(-to_eye, normal);
    return to_linear(sky_gradient(vec3(ray.x, abs(ray.y), ray.z)));
#endif
}

#ifdef HAS_REFRACTION
// What is under the water at a place in the picture.
struct Sunken {
    vec3 light;
    float cover;  // 0 where there is nothing
    vec3 world;
};

Sunken sunken_at(vec2 uv, vec3 surface) {
    // Its depth buffer holds (the distance below the clipping plane) / w. See passes/water.py.
    vec3 decoding = frame.refraction_depth;
    float ratio = texture(u_refraction_depth, uv).r * decoding.x;
    float above = frame.eye.y - surface.y, w = 1.0 / gl_FragCoord.w;
    float w_at_plane = decoding.y > 0.0 ? w / (decoding.y * above) : 1.0;
    float below_plane = ratio * w_at_plane / max(1.0 - ratio * w_at_plane * decoding.y, 1e-3);
    float depth = max(below_plane - decoding.z + surface.y, 0.0);
    vec3 down = decoding.y > 0.0 ? surface - frame.eye : cross(frame.up, frame.right);
    vec4 color = texture(u_refraction, uv);
    vec3 light = to_linear(color.rgb / max(color.a, 1e-3));
    return Sunken(light, color.a, surface + down * (depth / max(-down.y, 1e-3)));
}

// The ripples bend what is deep more than what is just under the surface.
Sunken refraction(vec3 surface, vec2 slope) {
    vec2 uv = gl_FragCoord.xy / frame.resolution;
    Sunken straight = sunken_at(uv, surface);
    float bend = min(surface.y - straight.world.y, 2.0) * 1.1 / distance(frame.eye, surface);
    return sunken_at(uv + picture_shift(slope) * bend, surface);
}
#endif
