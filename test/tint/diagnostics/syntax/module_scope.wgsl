const a = ;
const b = 1 +;
override c: = 1;
@id(0) const d = 1;
alias E = 1;
fn fine() {}
let f = 1;
fn also_fine() {}
enable f16;
struct G { a: i32 }
@compute() fn h() {}
