// One triangle that covers the window. The renderer adds the #version line.
out vec2 from_light;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    from_light = (corner - vec2(0.0, 0.25)) * 0.66;
    gl_Position = vec4(corner, 0.0, 1.0);
}
