var<private> total: i32;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i < 4; i++) {
    var fresh: array<i32, 4>;
    fresh[i] += i;
    if i == 2 { continue; }
    total += fresh[0];
  }
  while total > 0 {
    total /= 2;
  }
  loop {
    let step = total + 1;
    continuing {
      total += step;
      break if total > 100;
    }
  }
}
