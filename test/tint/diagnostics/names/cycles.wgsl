const a = b + 1;
const b = a;
struct Node { next: array<Node, 1> }
alias Itself = Itself;
fn even(n: u32) -> bool { return n == 0 || odd(n - 1); }
fn odd(n: u32) -> bool { return n != 0 && even(n - 1); }
