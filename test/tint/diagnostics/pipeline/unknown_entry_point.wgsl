// compile: {"entry_point": "main"}
@fragment fn shade() {}
@compute @workgroup_size(1) fn simulate() {}
