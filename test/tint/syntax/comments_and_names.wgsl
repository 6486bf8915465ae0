/* Block comments /* nest */, and hide // line comments. */
// A line comment hides /* this.
var<private> Δέλτα = 1;
var<private> 朝焼け = 2;
var<private> गुलाबी = 3;
var<private> _under_1 = 4;

@compute @workgroup_size(1,)
fn /**/ main() {
  Δέλτα = 朝焼け--गुलाबी;
  _under_1/**/--;;
}
