// fn select(vec<4, u64>, vec<4, u64>, bool) -> vec<4, u64>
fn select_f7262f() {
  var arg_0 = vec4<u64>(1lu);
  var arg_1 = vec4<u64>(1lu);
  var arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_f7262f();
}
