const a = true && false || true;
const b = 1 & 2 | 3;
const c = 1 + 2 << 3;
const d = 1 < 2 == true;
const e = 1 == 1 == true;
const f = 1 & 2 == 0;
