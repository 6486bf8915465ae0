enable wgpu_int16;

// fn subgroupInclusiveAdd(value: vec<2, i16>) -> vec<2, i16>
fn subgroupInclusiveAdd_eebfcc() {
  var arg_0 = vec2<i16>(i16(1));
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_eebfcc();
}
