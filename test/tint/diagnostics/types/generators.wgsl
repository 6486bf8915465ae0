alias A = vec3<vec2f>;
alias B = mat2x2<i32>;
alias C = atomic<f32>;
alias D = texture_2d<bool>;
alias E = array<i32, 1, 2>;
alias F = array<i32, 0>;
alias G = array<i32, 1.5>;
alias H = array<sampler, 2>;
alias I = array<array<i32>, 2>;
alias J = array<vec4f, 1000000000>;
alias K = buffer<6>;
alias L = ptr<private, i32, read>;
alias M = ptr<storage, i32, write>;
alias N = ptr<function, ptr<function, i32>>;
override size = 2;
var<workgroup> sized: array<i32, size * 2>;
fn p() { let other: ptr<workgroup, array<i32, size * 2>> = &sized; }
fn o(n: u32) { var a: array<i32, n>; }
