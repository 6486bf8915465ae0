enable f16;
enable chromium_experimental_subgroup_matrix;

@group(0) @binding(0) var<storage, read_write> array_0: array<u32>;

@compute @workgroup_size(64)
fn compute_main() {
  var n = 16u;
  var res = subgroupMatrixLoad<subgroup_matrix_left<u8, 8, 8>, row_major>(&array_0, n, n);
}
