override divisor = 0;
@compute @workgroup_size(1) fn main() { var x = 1; x /= divisor; }
