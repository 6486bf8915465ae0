// fn select(f32, f32, bool) -> f32
fn select_416e14() {
  var res = select(1.f, 1.f, true);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_416e14();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_416e14();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_416e14();
}
