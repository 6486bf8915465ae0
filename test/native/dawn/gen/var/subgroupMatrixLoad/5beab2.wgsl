enable f16;
enable chromium_experimental_subgroup_matrix;

@group(0) @binding(0) var<storage, read_write> array_0: array<f16>;

@compute @workgroup_size(64)
fn compute_main() {
  var n = 16u;
  var res = subgroupMatrixLoad<subgroup_matrix_result<f16, 8, 8>, col_major>(&array_0, n, n);
}
