@group(0) @binding(0) var<uniform> for_first: i32;
@group(0) @binding(0) var<uniform> for_second: i32;
var<private> total: i32;

fn sum(a: ptr<function, i32>, b: ptr<function, i32>) -> i32 { return *a + *b; }
fn ignores_second(a: ptr<function, i32>, b: ptr<function, i32>) { *a = 1; }
fn only_reads(p: ptr<private, i32>) -> i32 { return *p + total; }

@fragment fn first() {
  var x = for_first;
  ignores_second(&x, &x);
  total = sum(&x, &x) + only_reads(&total);
}
@fragment fn second() { total = for_second; }
