enable f16;
enable chromium_experimental_subgroup_matrix;

@group(0) @binding(0) var<storage, read_write> array_0: array<i32>;

@compute @workgroup_size(64)
fn compute_main() {
  var n = 16u;
  subgroupMatrixStore<col_major>(&array_0, n, subgroup_matrix_result<i32, 8, 8>(), n);
}
