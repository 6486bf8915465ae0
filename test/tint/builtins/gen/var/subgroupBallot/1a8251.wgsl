enable subgroups;

// fn subgroupBallot(bool) -> vec4<u32>
fn subgroupBallot_1a8251() {
  var arg_0 = true;
  var res = subgroupBallot(arg_0);
}

@fragment
fn fragment_main() {
  subgroupBallot_1a8251();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBallot_1a8251();
}
