fn unreached() -> i32 {
  return 1;
}
