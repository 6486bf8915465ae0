fn first() {
  if true {
    return;
}

fn second() {}
