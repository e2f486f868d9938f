#include <frame>

uniform sampler2D u_clouds;  // lit billows, and their height
uniform vec4 u_weather;      // how far the wind has carried things (x, z), gloom, and swell

vec2 cloud_uv(vec2 ground) {
    return (ground - u_weather.xy * 0.12) / (TILE * 26.0);
}

vec3 daylight() {
    return mix(vec3(1.0), vec3(0.58, 0.55, 0.68), u_weather.z);
}
