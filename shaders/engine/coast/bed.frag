#version 330 core
#include "engine/coast/texels.glsl"
#include "lib/water.glsl"

// Paints one texel of the bed, once, as it is seen through the water. Alpha is the distance to land.

const float TERRACE = 1.25;  // the height of each step of the bed
const vec3 ABSORPTION = vec3(0.72, 0.2, 0.15);
const vec3 SCATTER = vec3(0.08, 0.46, 0.73);  // the display color of deep water

uniform sampler2D u_shore;
uniform sampler2DArray u_sprites;  // the open bed, and then a reef

in vec2 v_ground;

out vec4 f_color;

void main() {
    float shore = textureLod(u_shore, water_uv(v_ground), 0.0).r * SHORE_RANGE;
    vec4 broad = noise_at(v_ground * 0.8 + 40.0), noise = noise_at(v_ground * 1.9);
    float open = max(11.3 + (broad.x - 0.5) * 19.0 + (broad.y - 0.5) * 9.0 + (noise.y - 0.5) * 4.5, 4.7);
    float shelf = 0.7 + shore * (0.42 + 0.022 * shore) * (0.2 + noise.y + 0.6 * broad.z);
    float smooth_depth = min(open, mix(shelf, open, smoothstep(0.7, 1.0, shore / SHORE_RANGE)));
    float level = floor(smooth_depth / TERRACE), depth = (level + 0.6) * TERRACE;

    // A step has a lit lip, and a shadow at its foot.
    float uphill = smooth_depth - dFdx(smooth_depth) * 0.6 - dFdy(smooth_depth) * 1.1;
    vec3 color = mix(vec3(1.0, 0.96, 0.82), vec3(0.55, 0.66, 0.72), min(level / 6.0, 1.0));
    color *= 1.0 + 0.1 * sign(floor(uphill / TERRACE) - level);

    float is_reef = step(smooth_depth, 5.6);
    vec4 sprite = textureLod(u_sprites, vec3(gl_FragCoord.xy / vec2(textureSize(u_sprites, 0).xy), is_reef), 0.0);
    sprite *= step(1.8, shore);
    float is_sprite = step(0.25, sprite.a);
    color = mix(color * (1.0 - step(0.05, sprite.a) * 0.25), sprite.rgb, is_sprite);

    vec3 seen = to_linear(color) * transmittance(ABSORPTION, depth * (1.0 - 0.5 * is_sprite * is_reef) + 0.7);
    vec3 light = seen + to_linear(SCATTER) * (1.0 - exp(-0.22 * depth));
    f_color = vec4(to_display(light), shore / SHORE_RANGE);
}
