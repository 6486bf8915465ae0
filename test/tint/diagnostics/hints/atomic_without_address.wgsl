var<workgroup> c: atomic<u32>;
struct S { counts: array<atomic<u32>, 2> }
var<workgroup> s: S;

fn whole() { atomicAdd(c, 1u); }
fn part(i: u32) { _ = atomicLoad(s.counts[i]); }
