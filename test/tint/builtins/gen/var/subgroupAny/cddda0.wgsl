enable subgroups;

// fn subgroupAny(bool) -> bool
fn subgroupAny_cddda0() {
  var arg_0 = true;
  var res = subgroupAny(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAny_cddda0();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAny_cddda0();
}
