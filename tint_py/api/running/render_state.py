"""Checks the keywords of `Program.draw` that set the pipeline's state and the pass's."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import Any

import numpy as np

from tint_py.api.running.runner import whole
from tint_py.core.diagnostics.problems import one_of
from tint_py.core.diagnostics.suggestions import did_you_mean
from tint_py.core.language import builtin_values as builtin
from tint_py.core.options import is_on
from tint_py.ir import nodes as ir
from tint_py.simulator.builtins.sampling import COMPARISONS
from tint_py.simulator.drawing import blending
from tint_py.simulator.drawing.attachments import (
    COLOR_FORMATS,
    DEPTH_FORMATS,
    MISSING_CHANNELS,
    Attachments,
    color_format,
    exact_format,
    rounded_depth,
)
from tint_py.simulator.drawing.canvas import (
    ALL_CHANNELS,
    SAMPLE_POSITIONS,
    TOPOLOGIES,
    BlendComponent,
    BlendState,
    Canvas,
    ColorTarget,
    DepthBias,
    StencilFace,
    StencilState,
    Viewport,
)
from tint_py.simulator.drawing.geometry import MOST_PIXELS_A_SIDE, color_outputs
from tint_py.simulator.drawing.merging import STENCIL_OPERATIONS
from tint_py.simulator.executing import stage_io
from tint_py.simulator.executing.stage_io import SECOND_SOURCE, Port
from tint_py.simulator.values import DTYPES, Numbers

Keywords = Mapping[str, Any]

MOST_SAMPLES = MOST_PIXELS_A_SIDE**2  # Of a frame, so a gibibyte for each colour target.
_CHANNELS = {"RED": 1, "GREEN": 2, "BLUE": 4, "ALPHA": 8, "ALL": ALL_CHANNELS}
_NUMBERS = int, float, np.integer, np.floating
_U32 = 0xFFFF_FFFF


def render_state(given: Keywords, fragment: ir.Function | None) -> tuple[Canvas, Attachments]:
    """The state, and new attachments that are cleared, or copied from those of `onto`."""
    onto, outputs = given["onto"], color_outputs(fragment)
    if onto is not None and not isinstance(onto, Attachments):
        raise TypeError(f"onto must be a frame that draw returned, not a {type(onto).__name__}")
    size = _kept("size", _size(given["size"]), onto and onto.size, None)
    if size is None:
        raise TypeError("draw needs size, or an earlier frame as onto")
    samples = given["samples"] if given["samples"] is None else whole("samples", given["samples"])
    samples = _kept("samples", samples, onto and onto.samples, 1)
    if samples not in SAMPLE_POSITIONS:
        raise ValueError(f"samples must be 1 or 4, not {samples}")
    if samples * size[0] * size[1] > MOST_SAMPLES:
        raise ValueError(f"a frame of 4 samples has at most {MOST_SAMPLES // 4:,} pixels")

    formats = dict(onto.formats) if onto else {}
    for location, name in _by_location("format", given["format"], outputs).items():
        formats[location] = _format(name, outputs[location], formats.get(location))
    blends = _by_location("blend", given["blend"], outputs)
    masks = _by_location("write_mask", given["write_mask"], outputs)
    targets = {at: ColorTarget(_blend(blends[at]), _write_mask(masks[at])) for at in outputs}

    depth, stencil = given["depth"], _stencil(given["stencil"], given["stencil_reference"])
    compare = _word("depth", depth, COMPARISONS) if isinstance(depth, str) else None
    compare = compare or ("less" if is_on("depth", depth) else None)
    writes = given["depth_write"] is None or is_on("depth_write", given["depth_write"])
    if compare is None and (given["depth_write"] or given["depth_bias"] is not None):
        raise ValueError("depth_write and depth_bias need depth, which may be 'always'")
    earlier = onto.depth_format if onto and onto.depth_samples is not None else None
    canvas = Canvas(
        size=size,
        topology=_word("topology", given["topology"], TOPOLOGIES),
        front_face=_word("front_face", given["front_face"], ["ccw", "cw"]),
        cull=_cull(given["cull"]),
        unclipped_depth=is_on("unclipped_depth", given["unclipped_depth"]),
        viewport=_viewport(given["viewport"], size),
        scissor=_scissor(given["scissor"], size),
        samples=samples,
        sample_mask=_bounded("sample_mask", given["sample_mask"], 0, _U32),
        alpha_to_coverage=is_on("alpha_to_coverage", given["alpha_to_coverage"]),
        depth_format=_kept("depth_format", _depth_format(given), earlier, "depth32float"),
        depth_compare=compare,
        depth_write=compare is not None and writes,
        depth_bias=_depth_bias(given["depth_bias"]),
        stencil=stencil,
        targets=targets,
        blend_constant=_color("blend_constant", given["blend_constant"]),
    )
    _check_together(canvas, formats, fragment)
    return canvas, _attachments(given, canvas, formats)


def _check_together(canvas: Canvas, formats: dict[int, str], fragment: ir.Function | None) -> None:
    """WebGPU § "validating GPURenderPipelineDescriptor"."""
    ports = {port.key: port for port in stage_io.outputs(fragment)} if fragment else {}
    if any(canvas.depth_bias) and TOPOLOGIES[canvas.topology] < 3:
        raise ValueError("depth_bias is only for triangles")
    if canvas.alpha_to_coverage:
        if canvas.samples == 1:
            raise ValueError("alpha_to_coverage needs samples=4")
        if builtin.SAMPLE_MASK in ports:
            raise ValueError("alpha_to_coverage cannot go with a shader that gives 'sample_mask'")
        format = color_format(formats[0]) if 0 in ports else None
        if format is None or not format.is_float or format.channels < 4:
            raise ValueError("alpha_to_coverage needs a target at location 0 with a float alpha")
    for location, (blend, _) in canvas.targets.items():
        if blend is None:
            continue
        port = ports[location]
        if not port.type.kind.is_float:
            raise ValueError(
                f"the '{port.type}' at location {location} cannot be blended: "
                "give blend for each location, as in {0: 'alpha'}"
            )
        if blend.has_second_source and SECOND_SOURCE not in ports:
            raise ValueError("a blend factor of 'src1' needs an output with '@blend_src(1)'")
        if port.type.width < 4 and any("src" in f and "alpha" in f for f in blend.color[:2]):
            raise ValueError(f"this blend needs an alpha, but '{port.name}' is a '{port.type}'")


def _attachments(given: Keywords, canvas: Canvas, formats: dict[int, str]) -> Attachments:
    onto, shape = given["onto"], (canvas.samples, *canvas.size[::-1])
    colors = {}
    for location, clear in _by_location("clear", given["clear"], formats, takes_list=False).items():
        if clear is None and onto and location in onto.formats:
            colors[location] = onto.color_samples[location].copy()
        else:
            colors[location] = _filled(shape, _texel(clear, formats[location]))

    depth, clear = onto and onto.depth_samples, given["depth_clear"]
    if clear is not None or (depth is None and canvas.depth_compare):
        (value,) = _numbers("depth_clear", [1 if clear is None else clear], [1])
        if not 0 <= value <= 1:
            raise ValueError(f"depth_clear must be from 0 to 1, not {clear}")
        depth = _filled(shape, rounded_depth(np.array(value), canvas.depth_format))
    elif depth is not None:
        depth = depth.copy()

    stencil, clear = onto and onto.stencil_samples, given["stencil_clear"]
    if clear is not None or (stencil is None and canvas.stencil):
        stencil = _filled(shape, np.array(_byte("stencil_clear", clear or 0), np.uint8))
    elif stencil is not None:
        stencil = stencil.copy()
    size, samples = canvas.size, canvas.samples
    return Attachments(size, samples, formats, canvas.depth_format, colors, depth, stencil)


def _filled(shape: tuple[int, ...], value: Numbers) -> Numbers:
    array = np.zeros(shape + value.shape, value.dtype)  # Its pages are free until they are written.
    if value.any():
        array[...] = value
    return array


def _texel(clear: Any, name: str) -> Numbers:
    format = color_format(name)
    color = np.array(_color("clear", (0, 0, 0, 0) if clear is None else clear))
    if not format.is_float:
        limits, used = np.iinfo(format.dtype), color[: format.channels]
        if (used % 1).any() or used.min() < limits.min or used.max() > limits.max:
            raise ValueError(f"clear {clear!r} does not fit a target of '{name}'")
    texel = MISSING_CHANNELS.astype(format.dtype)
    with np.errstate(all="ignore"):
        texel[: format.channels] = format.rounded(color.astype(format.dtype)[:, None])[:, 0]
    return texel


def _kept(keyword: str, given: Any, earlier: Any, default: Any) -> Any:
    """What cannot change from one pass to the next."""
    if given is not None and earlier is not None and given != earlier:
        raise ValueError(f"{keyword} is {given!r}, but the frame to draw onto has {earlier!r}")
    return next((each for each in (given, earlier) if each is not None), default)


def _by_location(
    keyword: str, given: Any, locations: Collection[int], takes_list: bool = True
) -> dict[int, Any]:
    """One value serves every target. A dict by location, or a list, gives each its own."""
    if takes_list and isinstance(given, list | tuple):
        given = {at: each for at, each in enumerate(given) if each is not None}
    elif not (isinstance(given, Mapping) and given and all(str(k).isdecimal() for k in given)):
        return dict.fromkeys(locations, given)
    by_number = {int(key): each for key, each in given.items()}  # JSON's keys are text.
    for location in by_number.keys() - set(locations):
        raise ValueError(f"{keyword} is given for location {location}, which has no output")
    return {location: by_number.get(location) for location in locations}


def _word(what: str, given: Any, choices: Collection[str]) -> str:
    if isinstance(given, str) and given in choices:
        return given
    if len(choices) > len(blending.FACTORS):
        hint = did_you_mean(str(given), choices)
        raise ValueError(f"there is no {what} {given!r} to draw into" + (hint and f": {hint}"))
    raise ValueError(f"{what} must be {one_of(list(choices))}, not {given!r}")


def _settings(what: str, given: Any, known: Collection[str]) -> Mapping[str, Any]:
    if not isinstance(given, Mapping):
        raise TypeError(f"{what} must be a dict with any of {one_of(list(known))}, not {given!r}")
    for key in given:
        if key not in known:
            raise ValueError(f"{what} has no setting {key!r}: expected {one_of(list(known))}")
    return given


def _bounded(what: str, given: Any, least: int, greatest: int) -> int:
    if not least <= (number := whole(what, given)) <= greatest:
        raise ValueError(f"{what} must be from {least:,} to {greatest:,}, not {number:,}")
    return number


def _byte(what: str, given: Any) -> int:
    """WebGPU takes 32 bits, of which a stencil has the low 8."""
    return _bounded(what, given, 0, _U32) & 0xFF


def _numbers(what: str, given: Any, counts: list[int]) -> tuple[float, ...]:
    numbers: list[Any] = list(given) if isinstance(given, Iterable) else []
    limit = float(np.finfo(np.float32).max)
    are_finite = all(isinstance(n, _NUMBERS) and -limit <= n <= limit for n in numbers)
    if len(numbers) not in counts or not are_finite:
        if counts == [1]:
            raise ValueError(f"{what} must be a finite number, not {numbers[0]!r}")
        how_many = " or ".join(map(str, counts))
        raise ValueError(f"{what} must be {how_many} finite numbers, not {given!r}")
    return tuple(map(float, numbers))


def _color(what: str, given: Any) -> tuple[float, ...]:
    if isinstance(given, Mapping):
        given = [_settings(what, given, list("rgba")).get(channel) for channel in "rgba"]
    return _numbers(what, given, [4])


def pair(keyword: str, given: Iterable[int]) -> tuple[int, int]:
    numbers = [whole(keyword, number) for number in given] if isinstance(given, Iterable) else []
    if len(numbers) != 2:
        raise ValueError(f"{keyword} must be two numbers, across and down, not {given!r}")
    return numbers[0], numbers[1]


def _size(given: Any) -> tuple[int, int] | None:
    if given is None:
        return None
    width, height = pair("size", given)
    if not 1 <= min(width, height) <= max(width, height) <= MOST_PIXELS_A_SIDE:
        limit = f"from 1 to {MOST_PIXELS_A_SIDE:,} pixels a side"
        raise ValueError(f"size must be {limit}, not {width:,} by {height:,}")
    return width, height


def _cull(given: Any) -> str:
    return "none" if given is None else _word("cull", given, ["none", "front", "back"])


def _viewport(given: Any, size: tuple[int, int]) -> Viewport:
    """WebGPU § "setViewport"."""
    view = Viewport(*_numbers("viewport", (0, 0, *size) if given is None else given, [4, 6]))
    reach = 2 * MOST_PIXELS_A_SIDE
    for start, length in ((view.x, view.width), (view.y, view.height)):
        if not 0 <= length <= MOST_PIXELS_A_SIDE or not -reach <= start < reach - length:
            limits = f"sides from 0 to {MOST_PIXELS_A_SIDE:,}, and lie within ±{reach:,}"
            raise ValueError(f"viewport must have {limits}, but is {given!r}")
    if not 0 <= view.min_depth <= view.max_depth <= 1:
        raise ValueError(f"viewport needs 0 <= min_depth <= max_depth <= 1, but is {given!r}")
    return view


def _scissor(given: Any, size: tuple[int, int]) -> tuple[int, ...]:
    if given is None:
        return 0, 0, *size
    box = tuple(whole("scissor", n) for n in given) if isinstance(given, Iterable) else ()
    if len(box) != 4 or min(box) < 0 or box[0] + box[2] > size[0] or box[1] + box[3] > size[1]:
        within = f"x, y, width and height within the frame of {size}"
        raise ValueError(f"scissor must be {within}, not {given!r}")
    return box


def _format(given: Any, output: Port, earlier: str | None) -> str:
    dtype, at = DTYPES[output.type.kind], output.io.location
    given = given if given is None or given == earlier else _word("format", given, COLOR_FORMATS)
    name: str = _kept("format", given, earlier, exact_format(dtype, output.type.width))
    format = color_format(name)
    if format.dtype.kind != dtype.kind or format.channels > output.type.width:
        raise ValueError(f"the '{output.type}' at location {at} cannot fill a target of '{name}'")
    return name


def _blend(given: Any) -> BlendState | None:
    if given is None or isinstance(given, str):
        return None if given is None else blending.PRESETS[_word("blend", given, blending.PRESETS)]
    settings = _settings("blend", given, BlendState._fields)
    return BlendState(*(_blend_component(key, settings.get(key, {})) for key in BlendState._fields))


def _blend_component(name: str, given: Any) -> BlendComponent:
    src, dst, operation = BlendComponent(
        **_settings(f"blend's {name}", given, BlendComponent._fields)
    )
    factors = _word("src_factor", src, blending.FACTORS), _word("dst_factor", dst, blending.FACTORS)
    if _word("operation", operation, blending.OPERATIONS) in ("min", "max") and {*factors} != {
        "one"
    }:
        raise ValueError(
            f"the operation {operation!r} needs a src_factor and a dst_factor of 'one'"
        )
    return BlendComponent(*factors, operation)


def _write_mask(given: Any) -> int:
    """WebGPU's flags, their names as in "RED|ALPHA", or letters as in "ra"."""
    if not isinstance(given, str):
        return ALL_CHANNELS if given is None else _bounded("write_mask", given, 0, ALL_CHANNELS)
    if set(given) <= set("rgba"):
        return sum(1 << bit for bit, letter in enumerate("rgba") if letter in given)
    masks = [_CHANNELS[_word("write_mask", name.strip(), _CHANNELS)] for name in given.split("|")]
    return int(np.bitwise_or.reduce(masks))


def _depth_format(given: Keywords) -> str | None:
    """The stencil is there if a draw uses it."""
    if given["depth_format"] is None:
        return None
    choices = [*DEPTH_FORMATS, "depth24plus-stencil8", "depth32float-stencil8"]
    return _word("depth_format", given["depth_format"], choices).removesuffix("-stencil8")


def _depth_bias(given: Any) -> DepthBias:
    settings = {"depth_bias": given or 0} if given is None or isinstance(given, _NUMBERS) else given
    constant, *rest = DepthBias(**_settings("depth_bias", settings, DepthBias._fields))
    (scale,), (clamp,) = map(_numbers, DepthBias._fields[1:], [[n] for n in rest], [[1], [1]])
    return DepthBias(_bounded("depth_bias", constant, -(1 << 31), (1 << 31) - 1), scale, clamp)


def _stencil(given: Any, reference: Any) -> StencilState | None:
    """The settings of a face may also stand at the top, where they serve both."""
    if given is None:
        return None
    faces, masks = ["stencil_front", "stencil_back"], ["stencil_read_mask", "stencil_write_mask"]
    settings = _settings("stencil", given, [*faces, *masks, *StencilFace._fields])
    shared = {key: settings[key] for key in StencilFace._fields if key in settings}
    front, back = (
        _face(shared | {**_settings(key, settings.get(key, {}), StencilFace._fields)})
        for key in faces
    )
    read_mask, write_mask = (_byte(key, settings.get(key, _U32)) for key in masks)
    return StencilState(front, back, read_mask, write_mask, _byte("stencil_reference", reference))


def _face(settings: dict[str, Any]) -> StencilFace:
    for key, word in settings.items():
        _word(key, word, COMPARISONS if key == "compare" else STENCIL_OPERATIONS)
    return StencilFace(**settings)
