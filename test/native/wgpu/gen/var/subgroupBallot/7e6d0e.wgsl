// fn subgroupBallot() -> vec4<u32>
fn subgroupBallot_7e6d0e() {
  var res = subgroupBallot();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBallot_7e6d0e();
}
