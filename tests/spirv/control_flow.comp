#version 450
layout(local_size_x = 16) in;
layout(binding = 0) buffer Results { int results[]; };

int calls = 0;

int count(int by) {
    calls += by;
    return calls;
}

int fallThrough(int n) {
    int sum = 0;
    switch (n % 7) {
        case 0: sum += 1;
        case 1: sum += 10; if (n > 7) break;
        default: sum += 100;
        case 2: sum += 1000; break;
        case 3: case 4: return -1;
        case 5: sum = 5;
    }
    return sum;
}

int search(int n) {
    for (int i = 0; i < 5; i++) {
        for (int j = i; j < 5; j++) {
            if (i + j == 3) continue;
            if (i * j > n) return i * 8 + j;
            if (j - i > 2) break;
        }
    }
    return -1;
}

int fibonacci(int n) {
    int a = 0, b = 1;
    while (n-- > 0) {
        int next = a + b;
        a = b;
        b = next;
    }
    return a;
}

int swapping(int n) {
    int a = 1, b = 2, steps = 0;
    do {
        int old = a;
        a = b;
        b = old;
        switch (++steps) {
            case 2: continue;
            case 9: return 99;
        }
        n -= a;
    } while (n > 0);
    return a * 100 + b * 10 + steps;
}

void main() {
    int n = int(gl_LocalInvocationID.x);
    results[n] = fallThrough(n);
    results[n + 16] = search(n);
    results[n + 32] = fibonacci(n);
    results[n + 48] = swapping(n);
    // The order of effects.
    int before = calls - count(n) * count(2) + calls;
    bool either = n > 4 && count(1) > 9 || count(3) == 7;
    results[n + 64] = before + (either ? count(5) : -calls);
}
