// compile: {"overrides": {"gain": 2, "7": 3}}
@id(7) override gain = 1.0;
