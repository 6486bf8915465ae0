const late = early + 1;
const early = 1;
alias vec3f = vec3i;
struct Flags { position: i32, read: i32 }

@fragment fn main(@builtin(position) position: vec4f) {
  let early = early + late;
  var 長さ = vec3f(early).x;
  let a = 長さ--1;
  let b = a--/* not a decrement */1;
  長さ-- /* a decrement */;
  let c: array<vec2<i32>,1>= array(vec2(a));
  _ = (a < b) == (b > c[0].x) || a < b;
  for (var i = 0; i < 1; i++) { let i = Flags(i, 0,); }
}
