@group(0) @binding(0) var<storage, read_write> results: array<i32>;
var<private> calls: i32;

fn smod_i32(x: i32, y: i32) -> i32 {
    let r = x % y;
    return select(r, r + y, (r != i32()) & ((r < i32()) != (y < i32())));
}

fn fallThrough(n: i32) -> i32 {
    var sum = 0;
    let v1 = smod_i32(n, 7);
    switch v1 {
        case 0, 1, 2, default {
            var falls = v1 == 0;
            if falls {
                sum++;
            }
            falls = falls || v1 == 1;
            if falls {
                sum += 10;
                if n > 7 {
                    break;
                }
            }
            falls = falls || !(v1 == 0 || v1 == 1 || v1 == 2);
            if falls {
                sum += 100;
            }
            sum += 1000;
        }
        case 3, 4 {
            return -1;
        }
        case 5 {
            sum = 5;
        }
    }
    return sum;
}

fn search(n: i32) -> i32 {
    for (var i = 0; i < 5; i++) {
        for (var j = i; j < 5; j++) {
            if i + j == 3 {
                continue;
            }
            if i * j > n {
                return i * 8 + j;
            }
            if j - i > 2 {
                break;
            }
        }
    }
    return -1;
}

fn fibonacci(n_in: i32) -> i32 {
    var n = n_in;
    var a = 0;
    var b = 1;
    loop {
        let v1 = n;
        n--;
        if v1 <= 0 {
            break;
        }
        let next = a + b;
        a = b;
        b = next;
    }
    return a;
}

fn swapping(n_in: i32) -> i32 {
    var n = n_in;
    var a = 1;
    var b = 2;
    var steps = 0;
    loop {
        let old = a;
        a = b;
        b = old;
        let v1 = steps + 1;
        steps = v1;
        switch v1 {
            case 2 {
                continue;
            }
            case 9 {
                return 99;
            }
            default {}
        }
        n -= a;
        continuing {
            break if n <= 0;
        }
    }
    return a * 100 + b * 10 + steps;
}

fn count(by: i32) -> i32 {
    calls += by;
    return calls;
}

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_id) gl_LocalInvocationID: vec3u) {
    calls = 0;
    let n = i32(gl_LocalInvocationID.x);
    results[n] = fallThrough(n);
    results[n + 16] = search(n);
    results[n + 32] = fibonacci(n);
    results[n + 48] = swapping(n);
    let v1 = calls;
    let v2 = count(n);
    let v3 = v1 - v2 * count(2);
    let before = v3 + calls;
    let either = (n > 4 && count(1) > 9) || count(3) == 7;
    var v4: i32;
    if either {
        v4 = count(5);
    } else {
        v4 = -calls;
    }
    results[n + 64] = before + v4;
}
