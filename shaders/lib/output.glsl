out vec4 f_color;

// Every shader of the world ends here, so that a scene has one conversion to its target.
// Colors are premultiplied and already in display space, so there is nothing to convert.
void output_color(vec4 color) {
    f_color = color;
}
