// One instance for each box, sprite and line of text. All lengths are in pixels.
uniform vec2 window;

layout(location = 0) in vec4 middle_and_half_size;
layout(location = 1) in vec4 atlas_corners;
layout(location = 2) in vec4 premultiplied_colour;
layout(location = 3) in vec4 inner_radius_stroke;
layout(location = 4) in vec4 turn_and_reveal;

out vec2 in_atlas;
out vec2 from_middle;
flat out vec4 colour;
flat out vec4 outline;
flat out float reveal;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    from_middle = (2.0 * corner - 1.0) * middle_and_half_size.zw;
    in_atlas = mix(atlas_corners.xy, atlas_corners.zw, corner);
    colour = premultiplied_colour;
    outline = inner_radius_stroke;
    reveal = turn_and_reveal.z;

    vec2 turn = turn_and_reveal.xy;
    vec2 at = middle_and_half_size.xy + mat2(turn.x, turn.y, -turn.y, turn.x) * from_middle;
    gl_Position = vec4((2.0 * at / window - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
