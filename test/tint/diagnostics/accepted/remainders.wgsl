enable f16;

// The quotients are too large for an f16, but the remainders are not.
const_assert 60000h % 0.5h == 0;
const_assert -60000h % 0.875h == -0.375h;
