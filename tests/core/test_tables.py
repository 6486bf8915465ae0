"""What the tables of scalars, capabilities and overloads promise to the code that asks them."""

import numpy as np
import pytest
from support import assert_valid

import tint_py
from tint_py.core.builtins.signatures import Signature
from tint_py.core.evaluation import arithmetic
from tint_py.core.typesystem import kinds, types
from tint_py.writer.spirv import capabilities
from tint_py.writer.spirv.operators import column_for


def row(family, bits):
    return kinds.Kind(f"{family}{bits}", family, bits, "", 0, None, 0)


INTEGERS = [row(family, bits) for family in (kinds.SIGNED, kinds.UNSIGNED) for bits in (16, 32, 64)]
FLOATS = [row(kinds.FLOATING, bits) for bits in (16, 32, 64)]


@pytest.mark.parametrize("kind", INTEGERS, ids=str)
def test_an_integer_wraps_as_numpys_does(kind):
    limits = np.iinfo(kind.code)
    assert (kind.least, kind.greatest) == (limits.min, limits.max)
    assert arithmetic.wrap(kind.greatest + 1, kind) == kind.least
    assert arithmetic.wrap(kind.least - 1, kind) == kind.greatest


@pytest.mark.parametrize("kind", FLOATS, ids=str)
def test_a_float_has_numpys_limits(kind):
    limits = np.finfo(kind.code)
    ours = kind.largest, kind.epsilon, kind.tiniest
    assert ours == (limits.max, limits.eps, limits.smallest_subnormal)


@pytest.mark.parametrize("source", FLOATS, ids=str)
@pytest.mark.parametrize("target", INTEGERS, ids=str)
def test_saturation_stops_at_the_last_float_that_fits(source, target):
    _, high = arithmetic.saturation_range(source, target)
    number = np.array(float(high), source.code)
    with np.errstate(over="ignore"):
        following = float(np.nextafter(number, np.array(np.inf, source.code)))
    assert int(number) == high <= target.greatest < max(following, high + 1)


def test_a_kind_with_no_opcodes_is_a_loud_error():
    with pytest.raises(NotImplementedError):
        column_for(kinds.NO_KIND)


def test_an_overload_takes_several_template_arguments():
    signature = Signature("<T: vec<N, T>, T: O>(u32) -> vec<N, T>", {"O": "rows columns"})
    (overload,) = signature.overloads_for([types.vector(kinds.F32_KIND, 2), "columns"], [types.U32])
    assert (overload.result.name, overload.templates[1]) == ("vec2<f32>", "columns")


def test_a_capability_brings_its_extension_and_version(monkeypatch):
    source = "@fragment fn m(@location(0) x: f32) { _ = dpdxFine(x); }"
    needy = capabilities.Capability("DerivativeControl", 51, "1.4", "SPV_KHR_multiview", None)
    monkeypatch.setitem(capabilities.CAPABILITIES, "DerivativeControl", needy)
    module = tint_py.compile(source)
    assert module.extensions == ["SPV_KHR_multiview"]
    assert "; Version: 1.4" in module.spvasm and 'OpExtension "SPV_KHR_multiview"' in module.spvasm
    assert_valid(module.spirv, "vulkan1.2")
    with pytest.raises(tint_py.CompileError, match=r"needs SPIR-V 1\.4"):
        tint_py.compile(source, spirv_version="1.3")
