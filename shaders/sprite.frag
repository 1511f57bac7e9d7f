// Everything is a piece of the atlas cut to a rounded rectangle: a box samples a solid texel, and
// a sprite's rectangle is too large to cut anything. So one draw call needs no branch.
uniform sampler2D atlas;

in vec2 in_atlas;
in vec2 from_middle;
in vec4 colour;
// Half the size less the radius (xy), the radius (z) and the stroke's width (w).
in vec4 outline;
// How far the pen has come (x), and 1 for a picture that has its own colours (y).
in vec2 look;
out vec4 pixel;

void main() {
    // Alpha is coverage, glow included. A shape's red is the moment at which the pen passes.
    vec4 texel = texture(atlas, in_atlas);
    float drawn = clamp((look.x * 1.03 - texel.r) * 40.0, 0.0, 1.0);

    float outside = length(max(abs(from_middle) - outline.xy, 0.0)) - outline.z;
    float shape = clamp(min(0.5 - outside, 0.5 + outside + outline.w), 0.0, 1.0);
    vec4 paint = colour * vec4(mix(vec3(1.0), texel.rgb, look.y), 1.0);
    pixel = paint * (texel.a * drawn * shape);
}
