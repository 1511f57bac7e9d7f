// One instance for each Quad (gfx/quad.hpp). All lengths are in pixels. The renderer adds the
// #version line.
uniform vec2 window;

layout(location = 0) in vec4 area;
layout(location = 1) in vec4 middle_and_turn;
layout(location = 2) in vec4 atlas_middle_and_step;
layout(location = 3) in vec4 tint;
layout(location = 4) in vec4 tint_step;
layout(location = 5) in vec4 inner_radius_stroke;
layout(location = 6) in vec4 reveal_own_colours_and_light;

// Premultiplied. It must come first: Mesa 22 misreads a colour that is packed behind anything else.
out vec4 colour;
out vec2 in_atlas;
out vec2 from_middle;
// These two are the same at every corner. They are not `flat`, which Metal has to emulate.
out vec4 outline;
out vec4 look;

void main() {
    // Two triangles, which a software renderer knows for a rectangle, as it does not a strip.
    int corner = gl_VertexID < 3 ? gl_VertexID : (gl_VertexID == 5 ? 3 : 5 - gl_VertexID);
    vec2 at = area.xy + area.zw * vec2(corner & 1, corner >> 1);
    vec2 turn = middle_and_turn.zw;
    from_middle = mat2(turn.x, -turn.y, turn.y, turn.x) * (at - middle_and_turn.xy);
    in_atlas = atlas_middle_and_step.xy + atlas_middle_and_step.zw * from_middle;
    colour = clamp(tint + tint_step * from_middle.y, 0.0, 1.0);
    colour.rgb *= colour.a;
    outline = inner_radius_stroke;
    look = reveal_own_colours_and_light;

    // The kept picture has its top row first, as a window's own memory does.
    gl_Position = vec4(2.0 * at / window - 1.0, 0.0, 1.0);
}
