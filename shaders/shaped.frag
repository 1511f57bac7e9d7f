// Draws any quad at all, as a piece of the atlas cut to a rounded rectangle: a box samples a solid
// texel, and a sprite's rectangle is that of its ink.
uniform sampler2D atlas;

in vec4 colour;
in vec2 in_atlas;
in vec2 from_middle;
// Half the size less the radius (xy), the radius (z) and the stroke's width (w).
in vec4 outline;
// How far the pencil has come (x), 0 if the texels are not colours (y), and the direction
// of the light (zw), which is zero for anything but a solid piece.
in vec4 look;
out vec4 pixel;

// A piece's red and green are the slope of its top, and its blue is 0 on its side. Its shade is its
// colour squared, which is deeper than the same with black in it.
vec3 lit(vec3 paint, vec3 texel) {
    float facing = dot(texel.rg * 2.0 - 1.0, look.zw);
    float shade = dot(look.zw, look.zw) * (1.0 - texel.b) - 0.55 * min(facing, 0.0);
    float gleam = max(facing, 0.0);
    return mix(mix(paint, 0.82 * paint * paint, shade), vec3(1.0), 0.8 * gleam * gleam);
}

void main() {
    // Alpha is coverage. A pencil stroke's red is the moment at which the pencil passes.
    vec4 texel = texture(atlas, in_atlas);
    float drawn = clamp((look.x * 1.03 - texel.r) * 40.0, 0.0, 1.0);

    float outside = length(max(abs(from_middle) - outline.xy, 0.0)) - outline.z;
    float shape = clamp(min(0.5 - outside, 0.5 + outside + outline.w), 0.0, 1.0);
    vec4 paint = vec4(lit(colour.rgb / max(colour.a, 0.001), texel.rgb), 1.0);
    pixel = paint * mix(texel.aaaa, texel, look.y) * (colour.a * drawn * shape);
}
