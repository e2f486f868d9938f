#version 330 core
#include "lib/output.glsl"
#include "lib/sky_picture.glsl"

// The sun or the moon: a disc of texels in a halo, behind the clouds.

const float TEXELS = 8.0;  // in its radius

in vec2 v_from_centre;
in vec3 v_direction;
flat in vec4 v_color;
flat in vec2 v_body;

void main() {
    vec2 texel = floor(v_from_centre * TEXELS) + 0.5;
    float disc = step(length(texel), TEXELS);
    float seas = v_body.x * step(0.53, noise_at(texel * 2.2 + 70.0).z);
    float halo = max(1.0 - length(v_from_centre) / 3.0, 0.0);
    vec4 body = mix(vec4(v_color.rgb, 0.0) * (0.22 * halo * halo), v_color * vec4(vec3(1.0 - 0.2 * seas), 1.0), disc);

    float turns = atan(v_direction.x, -v_direction.z) / TURN;
    turns -= floor(turns - v_body.y + 0.5);  // no leap across the south
    // It shows faintly through the clouds.
    float cloud = sky_picture(sky_texel(turns, v_direction)).b * cloud_opacity(v_direction);
    output_color(body * (1.0 - 0.8 * cloud) * smoothstep(-0.012, 0.02, v_direction.y));
}
