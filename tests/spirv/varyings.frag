#version 450
layout(location = 0) in Surface {
    vec3 normal;
    noperspective vec2 screen;
    flat int tag;
} surface;
layout(location = 3) in mat2 basis;
layout(location = 5) in float weights[2];
layout(location = 7) centroid in vec2 uv;

layout(location = 0) out vec4 colors[2];

float weight() {
    return weights[int(gl_FragCoord.x) & 1];
}

void main() {
    colors[0] = vec4(surface.normal, surface.tag);
    colors[1] = vec4(basis * surface.screen + uv, weight(), gl_FrontFacing ? gl_FragCoord.w : -1.0);
    gl_FragDepth = 0.25 + 0.1 * uv.x;
    gl_SampleMask[0] = gl_SampleMaskIn[0];
}
