// A row of quads, drawn by a task and a mesh shader with no vertex buffer.
//
//     tint-py examples/native/meshlets.wgsl --dialect wgpu -o meshlets.spv
//
// Draw one task workgroup. It keeps the quads that are in view, and starts a mesh workgroup for
// each. That makes two triangles, and gives each a colour of its own.

enable wgpu_mesh_shader;

const MOST_QUADS = 32u;

struct Quad {
    center: vec2f,
    radius: f32,
    hidden_half: u32,  // 1 or 2 to cull one of its triangles.
    color: vec4f,
}

@group(0) @binding(0) var<storage> quads: array<Quad>;

struct Visible {
    count: atomic<u32>,  // A payload starts as zero.
    quads: array<u32, MOST_QUADS>,
}

var<task_payload> visible: Visible;

@task @payload(visible) @workgroup_size(MOST_QUADS)
fn choose(@builtin(local_invocation_index) index: u32) -> @builtin(mesh_task_size) vec3u {
    if index < arrayLength(&quads) {
        let quad = quads[index];
        if all(abs(quad.center) < vec2(1 + quad.radius)) {
            visible.quads[atomicAdd(&visible.count, 1u)] = index;
        }
    }
    workgroupBarrier();
    return vec3(atomicLoad(&visible.count), 1, 1);
}

struct Vertex {
    @builtin(position) position: vec4f,
    @location(0) shade: f32,
}

struct Triangle {
    @builtin(triangle_indices) corners: vec3u,
    @builtin(cull_primitive) is_culled: bool,
    @per_primitive @location(1) color: vec4f,
}

struct Meshlet {
    @builtin(vertices) vertices: array<Vertex, 4>,
    @builtin(primitives) triangles: array<Triangle, 2>,
    @builtin(vertex_count) vertex_count: u32,
    @builtin(primitive_count) triangle_count: u32,
}

var<workgroup> meshlet: Meshlet;

@mesh(meshlet) @payload(visible) @workgroup_size(4)
fn build(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
    let quad = quads[visible.quads[group.x]];
    let corner = vec2f(vec2(index & 1, index >> 1));
    let position = quad.center + (corner * 2 - 1) * quad.radius;
    meshlet.vertices[index] = Vertex(vec4(position, 0, 1), 0.5 + 0.5 * corner.y);
    if index < 2 {
        let color = select(quad.color, quad.color.bgra, index == 1);
        let is_culled = quad.hidden_half == index + 1;
        meshlet.triangles[index] = Triangle(vec3(0, 1, 2) + index, is_culled, color);
    }
    if index == 0 {
        meshlet.vertex_count = 4;
        meshlet.triangle_count = 2;
    }
}

@fragment
fn shade(vertex: Vertex, @per_primitive @location(1) color: vec4f) -> @location(0) vec4f {
    return vec4(color.rgb * vertex.shade, 1);
}
