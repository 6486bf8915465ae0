@compute @workgroup_size(SIZE)
fn main() {
  total = twice(Pair(1, SIZE));
}

fn twice(pair: Pair) -> Count {
  return 2 * (pair.first + pair.second);
}

var<private> total: Count;
struct Pair { first: Count, second: Count }
alias Count = i32;
const SIZE = HALF * 2;
const HALF = 4;
const_assert SIZE == 8;
