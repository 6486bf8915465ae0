const a = 1;
const b = 2;
alias Grid = array<array<i32, i32((b > a))>, 2>;

@compute @workgroup_size(1)
fn main() {
  var nested: array<vec2<i32>, b << 1,>= array<vec2<i32>, 4>();
  let compared = nested[0].x < a || b > nested[1].y;
  let chosen = select(a, b, (nested[2].x < b));
  nested[3] >>= vec2(1u);
  var sized: array<i32, select(1, 3, a <= b)>;
}
