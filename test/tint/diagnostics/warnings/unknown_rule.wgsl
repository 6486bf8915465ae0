diagnostic(off, derivative_uniformty);
diagnostic(off, another_compiler.its_rule);
