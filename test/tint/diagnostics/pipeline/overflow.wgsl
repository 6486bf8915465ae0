override large = 1e38f;
override larger = large * 10;
@compute @workgroup_size(1) fn main() { _ = larger; }
