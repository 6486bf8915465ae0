@group(0) @binding(0) var<storage> b: buffer<32>;
override offset = 16u;

fn view(p: ptr<storage, buffer>) { _ = *bufferView<u32>(p, offset); }
fn narrow(p: ptr<storage, buffer<16>>) { view(p); }

@compute @workgroup_size(1)
fn main() {
  narrow(&b);
}
