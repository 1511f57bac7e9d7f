// A soft pool of light, a little above the middle. It is worked out at the corners of a coarse
// grid and only blended between them, which a software renderer does several times faster. The
// renderer adds the #version line.
uniform vec3 middle;
uniform vec3 rim;
uniform vec2 window;
uniform int squares;

out vec4 colour_and_noise;

void main() {
    // Each instance is one row of the grid.
    vec2 at = vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1)) / float(squares);
    vec2 from_light = (at - vec2(0.5, 0.625)) * 1.32;
    float lit = max(1.0 - dot(from_light, from_light), 0.0);
    colour_and_noise = vec4(mix(rim, middle, lit * lit) - 0.5 / 256.0,
                            dot(at * window, vec2(0.7548777, 0.5698403)));
    gl_Position = vec4(2.0 * at - 1.0, 0.0, 1.0);
}
