// Text, and any sprite that is neither lit nor drawn by a pencil, short of its edges if it is turned.
uniform sampler2D atlas;

in vec4 colour;
in vec2 in_atlas;
out vec4 pixel;

void main() {
    pixel = texture(atlas, in_atlas) * colour;
}
