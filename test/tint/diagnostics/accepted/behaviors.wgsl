fn loop_returns() -> i32 { loop { return 1; } }
fn every_case_returns(x: i32) -> i32 { switch x { case 0, default { return 1; } } }
fn declared_before_continue(x: bool) {
  loop {
    let step = 1;
    if x { continue; }
    continuing {
      switch step { default { break; } }
      break if step > 0;
    }
  }
}

@fragment fn main() { declared_before_continue(loop_returns() == every_case_returns(0)); }
