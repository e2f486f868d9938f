#include "lib/sky.glsl"
#include "lib/texels.glsl"

// The picture of render/sky_texture.py, on a cylinder round the eye.

uniform sampler2D u_sky;

const float TURN = 6.2831853;

// `turns` is the bearing. The clouds drift round, and the stars go with them.
vec2 sky_texel(float turns, vec3 direction) {
    float rise = direction.y / max(length(direction.xz), 0.05);
    return vec2(turns * SKY_TEXELS.x + frame.time * 0.5, rise * SKY_TEXELS.x / TURN);
}

// How solid a cloud in the picture is. The lowest are far off, in the haze.
float cloud_opacity(vec3 direction) {
    float weather = min(frame.clouds * 6.0, 1.0) * (1.0 - 0.8 * frame.mist) * (1.0 - 0.6 * frame.rain);
    return weather * smoothstep(-0.01, 0.075, direction.y);
}

#ifdef FRAGMENT_SHADER
vec4 sky_picture(vec2 texel) {
#ifdef FINE
    texel = crisp(texel, fwidth(texel));
#endif
    return texture(u_sky, texel / SKY_TEXELS);
}
#endif
