#version 450
layout(location = 0) in vec2 position;
layout(location = 1) in mat2 turn;
layout(location = 3) in ivec2 tags;

layout(location = 0) out Surface {
    vec3 normal;
    noperspective vec2 screen;
    flat int tag;
} surface;
layout(location = 3) out mat2 basis;
layout(location = 5) out float weights[2];
layout(location = 7) centroid out vec2 uv;
out float gl_ClipDistance[1];
invariant gl_Position;

void place(float w) {
    gl_Position = vec4(position, 0.5, 1.0) * w;
    gl_ClipDistance[0] = 1.5 - position.x;
}

void main() {
    place(1.0 + gl_VertexIndex);
    surface.normal = vec3(turn * position, gl_InstanceIndex);
    surface.screen = position;
    surface.tag = tags.x - tags.y;
    basis = turn;
    for (int i = 0; i < 2; i++) {
        weights[i] = position[i];
    }
    uv = position.yx;
}
