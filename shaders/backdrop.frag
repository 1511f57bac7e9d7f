in vec4 colour_and_noise;
out vec4 pixel;

void main() {
    // Less than one step of noise hides the bands of so gentle a gradient.
    pixel = vec4(colour_and_noise.rgb + fract(colour_and_noise.a) / 256.0, 1.0);
}
