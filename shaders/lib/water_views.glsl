#include "lib/water.glsl"

// What water shows of the rest of the scene, for the shaders of a `WaterSurface`.

// As a mat2: how far a step in x and z moves across the picture, at a distance of one unit.
vec4 world_to_picture() {
    vec2 across = frame.right.xz, scale = frame.pixels_per_unit / frame.resolution;
    return vec4(across.x, across.y, across.y, -across.x) * scale.xyxy;
}

#ifdef FRAGMENT_SHADER
uniform sampler2D u_reflection;
uniform sampler2D u_refraction;
uniform sampler2D u_refraction_depth;

// The linear light that the surface mirrors. `shift` is its slope, in the picture's axes.
vec3 reflection(vec2 shift, vec3 normal, vec3 to_eye) {
#ifdef HAS_REFLECTION
    vec2 uv = gl_FragCoord.xy / frame.resolution - shift * vec2(0.06, 0.11);
    return to_linear(texture(u_reflection, vec2(1.0 - uv.x, uv.y)).rgb);
#else
    vec3 ray = reflect(-to_eye, normal);
    return to_linear(sky_gradient(vec3(ray.x, abs(ray.y), ray.z)));
#endif
}

// What is under the water at a pixel.
struct Sunken {
    vec3 light;
    float cover;  // 0 where there is nothing
    float depth;  // straight down from the surface
};

// `offset` moves the lookup across the picture. `eye_height` is above this point of the surface.
Sunken refraction(vec2 offset, float eye_height) {
    vec2 uv = gl_FragCoord.xy / frame.resolution + offset;
    // Its depth buffer holds the distance below a clipping plane, over w. See passes/water.py.
    vec3 decoding = frame.refraction_depth;
    float ratio = texture(u_refraction_depth, uv).r * decoding.x;
    float w_per_drop = decoding.y / (gl_FragCoord.w * max(eye_height, 0.01));  // 0 for an orthographic camera
    float above_plane = frame.eye.y - decoding.z, w_at_plane = w_per_drop * above_plane + 1.0 - decoding.y;
    float below_plane = ratio * w_at_plane / max(1.0 - ratio * w_per_drop, 1e-3);
    vec4 color = texture(u_refraction, uv);
    return Sunken(to_linear(color.rgb / max(color.a, 1e-3)), color.a, max(below_plane + above_plane - eye_height, 0.0));
}
#endif
