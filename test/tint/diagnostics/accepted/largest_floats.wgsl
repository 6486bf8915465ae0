enable f16;
// The literals that the help for an infinite value gives.
const_assert 3.40282346e38f == 0x1.fffffep+127f;
const_assert 65504h == 0x1.ffcp+15h;

@compute @workgroup_size(1)
fn main() {}
