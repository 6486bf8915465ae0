struct Padded_vec2f {
    @size(16) value: vec2f,
}

struct Padded_f32 {
    @size(16) value: f32,
}

struct Bone {
    turn: array<Padded_vec2f, 2>,
    weights: array<Padded_f32, 2>,
    flags: u32,
}

struct Padded_Bone {
    @size(80) value: Bone,
}

struct Rig {
    origin: vec3f,
    bones: array<Padded_Bone, 5>,
}

struct Std140 {
    columns: array<Padded_vec2f, 3>,
    rows: mat2x3f,
    view: mat4x4f,
    pair: array<array<Padded_vec2f, 3>, 2>,
    rigs: array<Rig, 2>,
    isCopied: u32,
}

@group(0) @binding(0) var<uniform> a: Std140;

struct Scalar {
    first: f32,
    packed: array<f32, 3>,
    tight: array<array<f32, 3>, 3>,
    rows: array<array<f32, 2>, 3>,
    points: array<array<f32, 3>>,
}

@group(0) @binding(1) var<storage, read_write> b: Scalar;

struct Bone_1 {
    turn: mat2x2f,
    weights: array<f32, 2>,
    flags: u32,
}

struct Rig_1 {
    origin: vec3f,
    bones: array<Bone_1, 5>,
}

struct Std430 {
    rows: mat2x3f,
    view: mat4x4f,
    @size(416) rig: Rig_1,
    sums: array<vec4f>,
}

@group(0) @binding(2) var<storage, read_write> c: Std430;

struct Array_f32_3 {
    element0: f32,
    element1: f32,
    element2: f32,
}

struct Push {
    @size(16) padding: u32,
    shift: vec2f,
    scales: Array_f32_3,
}

var<immediate> push: Push;

fn inverse_mat4x4f(m: mat4x4f) -> mat4x4f {
    let s = cross(m[0].xyz, m[1].xyz);
    let t = cross(m[2].xyz, m[3].xyz);
    let u = m[0].xyz * m[1].w - m[1].xyz * m[0].w;
    let v = m[2].xyz * m[3].w - m[3].xyz * m[2].w;
    let x = vec4(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t));
    let y = vec4(cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t));
    let z = vec4(cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s));
    let w = vec4(cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s));
    return transpose(mat4x4f(x, y, z, w)) * (1 / (dot(s, v) + dot(t, u)));
}

@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
    let i = gl_LocalInvocationIndex;
    let point = vec3f(b.points[i][0], b.points[i][1], b.points[i][2]);
    let v1 = mat3x2f(a.columns[0].value, a.columns[1].value, a.columns[2].value) * point + point * a.rows
        + vec2f(a.rows[0][i], a.rows[1][i])
        + push.shift * array<f32, 3>(push.scales.element0, push.scales.element1, push.scales.element2)[i];
    c.sums[i].x = v1.x;
    c.sums[i].y = v1.y;
    let v2 = i + 1u;
    let v3 = mat2x2f(a.rigs[i].bones[v2].value.turn[0].value, a.rigs[i].bones[v2].value.turn[1].value)
        * (mat3x2f(a.pair[i][0].value, a.pair[i][1].value, a.pair[i][2].value) * point);
    let v4 = v3 * a.rows[i].z;
    c.sums[i].z = v4.x;
    c.sums[i].w = v4.y;
    let v5 = mat3x3f(vec3f(b.tight[0][0], b.tight[0][1], b.tight[0][2]),
        vec3f(b.tight[1][0], b.tight[1][1], b.tight[1][2]), vec3f(b.tight[2][0], b.tight[2][1], b.tight[2][2]));
    let v6 = vec4f(v5 * vec3f(b.packed[0], b.packed[1], b.packed[2]), b.packed[i]) * a.view
        + vec4f(a.view[0][i], a.view[1][i], a.view[2][i], a.view[3][i]);
    c.sums[i + 2u] = v6;
    let v7 = vec2f(a.rigs[1].bones[i].value.weights[1].value, f32(i32(arrayLength(&b.points))))
        * mat3x2f(vec2f(b.rows[0][0], b.rows[0][1]), vec2f(b.rows[1][0], b.rows[1][1]),
        vec2f(b.rows[2][0], b.rows[2][1]));
    c.sums[i + 4u] = vec4f(v7, 1.0);
    let v8 = i + 2u;
    b.points[v8][0] = point.z;
    b.points[v8][1] = point.y;
    b.points[v8][2] = point.x;
    if i == 0u && a.isCopied != 0u {
        c.rows = transpose(mat3x2f(a.columns[0].value, a.columns[1].value, a.columns[2].value));
        c.rows[1].y = 7.0;
        let v9 = transpose(a.view)
            * inverse_mat4x4f(mat4x4f(transpose(a.view)[0] + vec4f(3.0, 0.0, 0.0, 0.0),
                transpose(a.view)[1] + vec4f(0.0, 3.0, 0.0, 0.0), transpose(a.view)[2] + vec4f(0.0, 0.0, 3.0, 0.0),
                transpose(a.view)[3] + vec4f(0.0, 0.0, 0.0, 3.0)));
        c.view = transpose(v9);
        c.view[0].z = point.x;
        c.view[1].z = point.y;
        c.view[2].z = point.z;
        c.view[3].z = 2.0;
        var v10: array<Bone_1, 5>;
        for (var i_1 = 0; i_1 < 5; i_1++) {
            let v11 = Bone_1(
                mat2x2f(a.rigs[1].bones[i_1].value.turn[0].value, a.rigs[1].bones[i_1].value.turn[1].value),
                array<f32, 2>(a.rigs[1].bones[i_1].value.weights[0].value, a.rigs[1].bones[i_1].value.weights[1].value),
                a.rigs[1].bones[i_1].value.flags
            );
            v10[i_1] = v11;
        }
        c.rig = Rig_1(
            a.rigs[1].origin,
            v10
        );
    }
}
