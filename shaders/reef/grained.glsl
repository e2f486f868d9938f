#include "grain.glsl"

// The whole fragment shader of plants and creatures, which are lit and fogged per vertex.

uniform sampler2DArray u_materials;

in vec3 v_color;
in vec2 v_uv;
flat in vec2 v_grain;  // the material, and how much it shows

out vec4 f_color;

void main() {
#ifdef GRAINED
    f_color = vec4(v_color * grain(u_materials, v_uv, v_grain.x, v_grain.y), 1.0);
#else
    f_color = vec4(v_color, 1.0);
#endif
}
