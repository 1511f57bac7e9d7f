// One instance for each Quad (gfx/quad.hpp). All lengths are in pixels. The renderer adds the
// #version line.
uniform vec2 window;

layout(location = 0) in vec4 middle_and_turn;
layout(location = 1) in vec4 part;
layout(location = 2) in vec4 atlas_middle_and_step;
layout(location = 3) in vec4 premultiplied_colour;
layout(location = 4) in vec4 inner_radius_stroke;
layout(location = 5) in vec2 reveal_and_own_colours;

out vec2 in_atlas;
out vec2 from_middle;
// These three are the same at every corner. They are not `flat`, which Metal has to emulate.
out vec4 colour;
out vec4 outline;
out vec2 look;

void main() {
    from_middle = part.xy + part.zw * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    in_atlas = atlas_middle_and_step.xy + atlas_middle_and_step.zw * from_middle;
    colour = premultiplied_colour;
    outline = inner_radius_stroke;
    look = reveal_and_own_colours;

    vec2 turn = middle_and_turn.zw;
    vec2 at = middle_and_turn.xy + mat2(turn.x, turn.y, -turn.y, turn.x) * from_middle;
    // The kept picture has its top row first, as a window's own memory does.
    gl_Position = vec4(2.0 * at / window - 1.0, 0.0, 1.0);
}
