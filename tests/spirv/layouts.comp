#version 450
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 2) in;

struct Bone {
    mat2 turn;
    float weights[2];
    uint flags;
};
struct Rig {
    vec3 origin;
    Bone bones[5];
};

layout(std140, binding = 0) uniform Std140 {
    mat3x2 columns;
    layout(row_major) mat3x2 rows;
    layout(row_major) mat4 view;
    layout(row_major) mat2x3 pair[2];
    Rig rigs[2];
    bool isCopied;
} a;
layout(scalar, binding = 1) buffer Scalar {
    float first;
    vec3 packed;
    mat3 tight;
    layout(row_major) mat2x3 rows;
    vec3 points[];
} b;
layout(std430, binding = 2) buffer Std430 {
    layout(row_major) mat3x2 rows;
    layout(row_major) mat4 view;
    Rig rig;
    layout(offset = 512) vec4 sums[];
} c;
layout(push_constant) uniform Push {
    layout(offset = 16) vec2 shift;
    float scales[3];
} push;

void main() {
    uint i = gl_LocalInvocationIndex;
    vec3 point = b.points[i];
    c.sums[i].xy = a.columns * point + a.rows * point + a.rows[i] + push.shift * push.scales[i];
    c.sums[i].zw = a.rigs[i].bones[i + 1].turn * (point * a.pair[i]) * a.rows[2][i];
    c.sums[i + 2] = a.view * vec4(b.tight * b.packed, b.packed[i]) + a.view[i];
    c.sums[i + 4] = vec4(b.rows * vec2(a.rigs[1].bones[i].weights[1], b.points.length()), 1.0);
    b.points[i + 2] = point.zyx;
    if (i == 0 && a.isCopied) {
        c.rows = a.columns;
        c.rows[1].y = 7.0;
        c.view = a.view * inverse(a.view + mat4(3.0));
        c.view[2] = vec4(point, 2.0);
        c.rig = a.rigs[1];
    }
}
