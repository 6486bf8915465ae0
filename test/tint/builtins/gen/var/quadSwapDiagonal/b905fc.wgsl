enable subgroups;

// fn quadSwapDiagonal(e: vec<3, f32>) -> vec<3, f32>
fn quadSwapDiagonal_b905fc() {
  var arg_0 = vec3<f32>(1.f);
  var res = quadSwapDiagonal(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_b905fc();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_b905fc();
}
