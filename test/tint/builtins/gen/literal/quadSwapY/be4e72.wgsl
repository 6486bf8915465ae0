enable subgroups;

// fn quadSwapY(e: vec<3, i32>) -> vec<3, i32>
fn quadSwapY_be4e72() {
  var res = quadSwapY(vec3<i32>(1i));
}

@fragment
fn fragment_main() {
  quadSwapY_be4e72();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_be4e72();
}
