requires buffer_view;

struct Header { count: u32, items: array<vec2f> }

@group(0) @binding(0) var<storage, read_write> bytes: buffer;
var<workgroup> scratch: buffer<64>;

fn length_of(any_size: ptr<workgroup, buffer>) -> u32 {
  return bufferLength(any_size);
}

@compute @workgroup_size(4)
fn main() {
  let header = bufferArrayView<Header>(&bytes, 8, 40);
  header.count = arrayLength(&header.items) + length_of(&scratch);
  header.items[1] = *bufferView<vec2f>(&scratch, 16);
}
