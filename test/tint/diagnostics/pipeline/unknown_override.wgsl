// compile: {"overrides": {"gian": 2}}
override gain = 1.0;
