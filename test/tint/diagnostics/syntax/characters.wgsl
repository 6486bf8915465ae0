fn dollar() { let $a = 1; }
fn string() { let a = "text"; }
fn no_break_space() { let a = 1; }
