// Everything is a piece of the atlas cut to a rounded rectangle: a box samples a solid texel, and
// a sprite's rectangle is too large to cut anything. So one draw call needs no branch.
uniform sampler2D atlas;

in vec2 in_atlas;
in vec2 from_middle;
flat in vec4 colour;
// Half the size less the radius (xy), the radius (z) and the stroke's width (w).
flat in vec4 outline;
flat in float reveal;
out vec4 pixel;

void main() {
    // Red is coverage, glow included. Green is the moment at which the pen passes.
    vec2 texel = texture(atlas, in_atlas).rg;
    float drawn = clamp((reveal * 1.03 - texel.g) * 40.0, 0.0, 1.0);

    float outside = length(max(abs(from_middle) - outline.xy, 0.0)) - outline.z;
    float shape = clamp(min(0.5 - outside, 0.5 + outside + outline.w), 0.0, 1.0);
    pixel = colour * (texel.r * drawn * shape);
}
