enable f16;
enable wgpu_cooperative_matrix;

@group(0) @binding(0) var<storage, read_write> array_0: array<f32>;

@compute @workgroup_size(64)
fn compute_main() {
  var n = 16u;
  var res = coopLoad<coop_mat16x16<f32, A>>(&array_0[n], n);
}
