fn a() -> i32 {
  return 1;
  let said_once = 2;
  return said_once;
}
@diagnostic(off, chromium.unreachable_code) fn b() { return; return; }
