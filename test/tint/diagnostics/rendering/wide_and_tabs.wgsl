fn 色() {
	let 明るさ = 1;	_ = 明るさ + 暗さ;
}
fn markup() { /* [bold red]not markup[/] */ _ = café́; }
