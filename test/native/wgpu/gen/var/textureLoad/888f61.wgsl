@group(0) @binding(0) var arg_0: texture_storage_2d<r64uint, read_write>;

// fn textureLoad(texture: texture_storage_2d<r64uint, read_write>, coords: vec2<i32>) -> vec4<u64>
fn textureLoad_888f61() {
  var arg_1 = vec2<i32>(1i);
  var res = textureLoad(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_888f61();
}
