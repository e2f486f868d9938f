#version 330 core
#include "reef/grained.glsl"
