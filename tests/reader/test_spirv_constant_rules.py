"""The reader foresees which operations on constants WGSL refuses. The resolver is the judge."""

import itertools

import pytest
import support

import tint_py

EDGES = {
    "int": ["0", "1", "-1", "32", "2147483647", "-2147483648"],
    "uint": ["0", "1", "31", "32", "4294967295"],
    "float": ["0", "1", "-1", "2", "0x1.fffffep+127", "-0x1.fffffep+127"],
}
# Each has the types of its result and of its operands.
OPERATIONS = {
    "int int int": "OpIAdd OpISub OpIMul OpSDiv OpSRem OpSMod",
    "uint uint uint": "OpIAdd OpISub OpIMul OpUDiv OpUMod OpShiftLeftLogical OpShiftRightLogical",
    "int int uint": "OpShiftLeftLogical OpShiftRightArithmetic",
    "int int": "OpSNegate SAbs",
    "int int int int": "SClamp",
    "uint uint uint uint": "UClamp OpBitFieldUExtract",
    "float float float": "OpFAdd OpFSub OpFMul OpFDiv OpFRem OpFMod Pow Atan2 Distance",
    "float float": "Sqrt InverseSqrt Log Log2 Exp Exp2 Asin Acos Acosh Atanh Sinh OpQuantizeToF16",
    "float float float float": "FClamp SmoothStep Fma FMix",
    "float float int": "Ldexp",
    "int float": "OpConvertFToS",
    "uint float": "OpConvertFToU",
    "float uint": "OpBitcast",
}
MODULE = """
    OpCapability Shader
    %glsl = OpExtInstImport "GLSL.std.450"
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main"
    OpExecutionMode %main LocalSize 1 1 1
    %void = OpTypeVoid
    %function = OpTypeFunction %void
    %int = OpTypeInt 32 1
    %uint = OpTypeInt 32 0
    %float = OpTypeFloat 32
    {declarations}
    %main = OpFunction %void None %function
    %start = OpLabel
    {body}
    OpReturn
    OpFunctionEnd"""


@pytest.mark.parametrize(
    ("types", "name"), [(types, name) for types, row in OPERATIONS.items() for name in row.split()]
)
def test_every_mix_of_constants_and_variables_is_valid_wgsl(types, name):
    result, *parameters = types.split()
    declarations, body, values = [], [], {}
    for type, edges in EDGES.items():
        declarations += [f"%{type}_{i} = OpConstant %{type} {edge}" for i, edge in enumerate(edges)]
        declarations += [f"%to_{type} = OpTypePointer Workgroup %{type}"]
        declarations += [f"%shared_{type} = OpVariable %to_{type} Workgroup"]
        body += [f"%{type}_{len(edges)} = OpLoad %{type} %shared_{type}"]
        values[type] = [f"%{type}_{i}" for i in range(len(edges) + 1)]
    start = f"{name} %{result}" if name.startswith("Op") else f"OpExtInst %{result} %glsl {name}"
    mixes = list(itertools.product(*[values[type] for type in parameters]))
    for i, operands in enumerate(mixes):
        body += [f"%r{i} = {start} {' '.join(operands)}", f"OpStore %shared_{result} %r{i}"]
    text = MODULE.format(declarations="\n".join(declarations), body="\n".join(body))
    module = support.run_tool(
        "spirv-as", "--target-env", "vulkan1.1", "-", "-o", "-", input=text.encode()
    )
    assert tint_py.load(module).wgsl().text.count(" = ") >= len(mixes)
