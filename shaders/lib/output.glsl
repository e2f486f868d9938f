out vec4 f_color;

// Every shader that gives the world its color ends here, so there is one conversion to the target.
// Colors are premultiplied and already in display space, so there is nothing to convert.
void output_color(vec4 color) {
    f_color = color;
}
