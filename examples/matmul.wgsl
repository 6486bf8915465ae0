// product = scale * left * right, for row-major matrices of any size.
//
// A workgroup computes one square tile of the product. It walks along the shared dimension a
// tile at a time, staging both operands in workgroup memory, so that each element fetched from
// a buffer is used `tile` times.
//
// Dispatch (ceil(columns / tile), ceil(rows / tile)) workgroups.

// The side of a tile. It sets both the workgroup's size and the size of its memory.
@id(0) override tile: u32 = 16;
@id(1) override scale: f32 = 1.0;

// `left` is rows x inner, `right` is inner x columns, and `product` is rows x columns.
struct Shape {
    rows: u32,
    inner: u32,
    columns: u32,
}

@group(0) @binding(0) var<uniform> shape: Shape;
@group(0) @binding(1) var<storage> left: array<f32>;
@group(0) @binding(2) var<storage> right: array<f32>;
@group(0) @binding(3) var<storage, read_write> product: array<f32>;

var<workgroup> left_tile: array<f32, tile * tile>;
var<workgroup> right_tile: array<f32, tile * tile>;

// Tiles overhang the edges of a matrix. Zeros there leave the sums unchanged.
fn element(matrix: ptr<storage, array<f32>>, at: vec2u, size: vec2u) -> f32 {
    if any(at >= size) {
        return 0;
    }
    return matrix[at.y * size.x + at.x];
}

@compute @workgroup_size(tile, tile)
fn main(
    @builtin(global_invocation_id) cell: vec3u,
    @builtin(local_invocation_id) local: vec3u,
    @builtin(local_invocation_index) slot: u32,
) {
    let left_size = vec2(shape.inner, shape.rows);
    let right_size = vec2(shape.columns, shape.inner);

    // Invocations beyond the product's edge cannot leave early: all must reach the barriers.
    var sum = 0.0;
    for (var start = 0u; start < shape.inner; start += tile) {
        left_tile[slot] = element(&left, vec2(start + local.x, cell.y), left_size);
        right_tile[slot] = element(&right, vec2(cell.x, start + local.y), right_size);
        workgroupBarrier(); // The tiles are full.

        for (var k = 0u; k < tile; k++) {
            sum = fma(left_tile[local.y * tile + k], right_tile[k * tile + local.x], sum);
        }
        workgroupBarrier(); // The tiles may be overwritten.
    }

    if cell.x < shape.columns && cell.y < shape.rows {
        product[cell.y * shape.columns + cell.x] = scale * sum;
    }
}
