enable subgroups;

// fn subgroupAnd(value: vec<4, i32>) -> vec<4, i32>
fn subgroupAnd_97655b() {
  var arg_0 = vec4<i32>(1i);
  var res = subgroupAnd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAnd_97655b();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_97655b();
}
