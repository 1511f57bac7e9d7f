// The sky, and all of a box but its corners.
in vec4 colour;
out vec4 pixel;

void main() {
    pixel = colour;
}
