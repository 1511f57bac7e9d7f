// A soft pool of light, a little above the middle.
uniform vec3 middle;
uniform vec3 rim;
uniform vec2 window;

out vec4 pixel;

void main() {
    vec2 from_light = (gl_FragCoord.xy / window - vec2(0.5, 0.375)) * 1.32;
    float lit = max(1.0 - dot(from_light, from_light), 0.0);
    // Less than one step of noise hides the bands of so gentle a gradient.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel = vec4(mix(rim, middle, lit * lit) + noise / 256.0, 1.0);
}
