var<private> calls: i32;

fn touch() -> bool {
  calls++;
  return true;
}

@fragment
fn main(@builtin(front_facing) front: bool) {
  let plain = front && front;
  let guarded = (front && touch()) || !touch();
  let skipped = false && 1 / 0 == 1;
}
