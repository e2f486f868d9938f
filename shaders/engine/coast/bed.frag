#version 330 core
#include "engine/coast/texels.glsl"
#include "lib/water.glsl"

// Paints one texel of the bed, once, as it is seen through the water. Alpha is the distance to land.

const float TERRACE = 1.5;  // the height of each step of the bed
const float REEF_DEPTH = 5.9;
const vec3 ABSORPTION = vec3(0.74, 0.2, 0.15);
const vec3 SCATTER = vec3(0.07, 0.37, 0.73);  // the display color of deep water

uniform sampler2D u_shore;
uniform sampler2DArray u_sprites;  // the open bed, and then a reef

in vec2 v_ground;

out vec4 f_color;

void main() {
    float shore = textureLod(u_shore, water_uv(v_ground), 0.0).r * SHORE_RANGE;
    vec4 broad = noise_at(v_ground * 0.62 + 40.0), noise = noise_at(v_ground * 1.9);
    float open = max(11.5 + (broad.x - 0.5) * 25.0 + (broad.y - 0.5) * 13.0 + (noise.y - 0.5) * 4.5, 4.0);
    // A shelf is broad on one side of an island and steep on another, and ends in a drop.
    float out_by = shore * max(0.1 + 0.8 * noise.y + 2.0 * (broad.z - 0.3), 0.42);
    float shelf = 0.9 + out_by * 0.46 + 0.9 * max(out_by - 7.5, 0.0);
    float smooth_depth = min(open, mix(shelf, open, smoothstep(0.6, 1.0, shore / SHORE_RANGE)));
    float level = floor(smooth_depth / TERRACE), depth = (level + 0.7) * TERRACE;

    // A step has a lit lip, and a shadow at its foot. The sand on it is rippled.
    float uphill = smooth_depth - dFdx(smooth_depth) * 0.8 - dFdy(smooth_depth) * 1.3;
    vec3 color = mix(vec3(0.92, 0.87, 0.74), vec3(0.55, 0.68, 0.72), min(level / 6.0, 1.0));
    color *= 1.0 + 0.11 * sign(floor(uphill / TERRACE) - level);
    color *= 1.0 - 0.05 * step(0.6, fract(dot(v_ground, vec2(0.2, 0.45)) + noise.z * 3.0));

    float is_reef = step(smooth_depth, REEF_DEPTH);
    vec4 sprite = textureLod(u_sprites, vec3(gl_FragCoord.xy / vec2(textureSize(u_sprites, 0).xy), is_reef), 0.0);
    sprite *= step(3.6 + 3.0 * noise.z, shore);  // a beach is clear, and so is what is marked beside it
    float is_sprite = step(0.25, sprite.a);
    color = mix(color * (1.0 - step(0.05, sprite.a) * 0.3), sprite.rgb, is_sprite);

    // What grows stands clear of the bed, and coral reaches nearly to the surface.
    float is_coral = is_sprite * is_reef * step(0.15, sprite.r - sprite.g);
    depth *= (1.0 - 0.24 * is_sprite) * (1.0 - 0.57 * is_coral);
    vec3 seen = to_linear(color) * transmittance(ABSORPTION, depth + 0.6);
    vec3 light = seen + to_linear(SCATTER) * (1.0 - exp(-0.22 * depth));
    f_color = vec4(to_display(light), shore / SHORE_RANGE);
}
