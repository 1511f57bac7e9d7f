// Text, and any sprite that is neither turned, lit nor being drawn by a pencil.
uniform sampler2D atlas;

in vec4 colour;
in vec2 in_atlas;
out vec4 pixel;

void main() {
    pixel = texture(atlas, in_atlas) * colour;
}
