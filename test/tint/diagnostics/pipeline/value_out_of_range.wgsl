// compile: {"overrides": {"count": -1}}
override count = 1u;
