const skipped = false && 1 / 0 == 0;
const_assert true || array(true)[1];
override zero = 0;
override unused: f32;
override never_needed = 1 / zero;

@compute @workgroup_size(1) fn main() {
  _ = zero != 0 && 1 / zero > 0;
}
