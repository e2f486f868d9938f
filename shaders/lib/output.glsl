out vec4 f_color;

// Every shader that gives the world its color ends here. Colors are premultiplied and in display
// space. In `fine`, what is over 1 blooms and is tone mapped; in `fast` it is clipped.
void output_color(vec4 color) {
#ifdef FINE
    // A multisampled edge is shaded from outside its triangle, where any value may come out.
    color = clamp(color, vec4(0.0), vec4(4.0, 4.0, 4.0, 1.0));
#endif
    f_color = color;
}
