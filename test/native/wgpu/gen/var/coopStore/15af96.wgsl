enable f16;
enable wgpu_cooperative_matrix;

@group(0) @binding(0) var<storage, read_write> array_0: array<f16>;

@compute @workgroup_size(64)
fn compute_main() {
  var n = 16u;
  coopStore(coop_mat8x8<f16, C>(), &array_0[n]);
}
