"""Copies the bindings to a device, as the simulator lays them out, and the results back."""

from __future__ import annotations

from typing import Any

import numpy as np

from tint_py.api.running.devices.attachments import COLOR, DEPTH, fill, read_texture
from tint_py.api.running.devices.session import Session
from tint_py.core.language import memory
from tint_py.core.typesystem.kinds import F32_KIND
from tint_py.core.typesystem.rays import AccelerationStructure
from tint_py.core.typesystem.texel_formats import FORMATS
from tint_py.core.typesystem.textures import Texture
from tint_py.core.typesystem.types import BindingArray, round_up
from tint_py.ir import nodes as ir
from tint_py.simulator.builtins.sampling import SamplerSettings
from tint_py.simulator.executing.survey import Survey
from tint_py.simulator.resources.bindings import Bindings
from tint_py.simulator.resources.formats import TexelCodec
from tint_py.simulator.resources.memory import SharedMemory
from tint_py.simulator.resources.textures import TextureMemory
from tint_py.simulator.values import Numbers


def format_of(texels: Numbers, is_normalized: bool = False) -> str:
    """The format that holds an array's 1, 2 or 4 channels as they are."""
    kind = texels.dtype.kind
    encoding = "float" if kind == "f" else "us"[kind == "i"] + ("norm" if is_normalized else "int")
    return f"{'rgba'[: texels.shape[-1]]}{8 * texels.itemsize}{encoding}"


class DeviceBindings:
    """Making one checks the bindings, and changes no array."""

    def __init__(self, session: Session, given: dict[ir.Variable, Any]) -> None:
        self.session = session
        for variable in session.shader.variables:
            type = variable.type
            if isinstance(type, BindingArray | AccelerationStructure) or (
                isinstance(type, Texture) and type.access is memory.ATOMIC
            ):
                raise session.refusal(f"a '{type}' cannot be bound on a device")
        usages = Survey(session.shader).usages.values()
        self.bindings = Bindings(
            [u for u in usages if u.variable.space is not memory.WORKGROUP], given
        )
        self.immediate = np.zeros(session.immediate_bytes, np.uint8)
        self.written: list[tuple[SharedMemory | TextureMemory, Any]] = []
        self.groups: list[Any] = []

    @property
    def device(self) -> Any:
        return self.session.device

    def upload(self) -> None:
        """Once the session has its pipeline, since that settles which device it is."""
        resources = self.bindings.resources
        slots = {
            (v.group, v.binding): self._create(v, resource) for v, resource in resources.items()
        }
        for group, entries in enumerate(self.session.group_entries()):
            numbers = [entry["binding"] for entry in entries]
            bound = [{"binding": number, "resource": slots[group, number]} for number in numbers]
            layout = self.session.group_layouts[group]
            self.groups.append(self.device.create_bind_group(layout=layout, entries=bound))

    def use(self, encoder: Any, pipeline: Any) -> None:
        encoder.set_pipeline(pipeline)
        for index, group in enumerate(self.groups):
            encoder.set_bind_group(index, group)
        if len(self.immediate):
            encoder.set_immediates(0, self.immediate, 0, len(self.immediate))

    def give_back(self) -> None:
        for shared, created in self.written:
            if isinstance(shared, SharedMemory):
                data = np.frombuffer(self.device.queue.read_buffer(created), np.uint8)
                shared.data[:] = data[: len(shared.data)]
                continue
            format, texels = shared.format, shared.levels[0]
            assert format is not None
            stored = read_texture(self.device, created, format.dtype, format.stored)
            channels = stored.reshape(-1, format.stored).T
            texels[...] = (channels if shared.is_encoded else format.decode(channels)).T.reshape(
                texels.shape
            )
        self.bindings.give_back()

    def _create(self, variable: ir.Variable, resource: Any) -> Any:
        if isinstance(resource, SamplerSettings):
            return self.device.create_sampler(**resource.descriptor)
        if isinstance(resource, TextureMemory):
            created = self._texture(resource)
            view = created.create_view(
                dimension=resource.type.dimension + "-array" * resource.type.is_arrayed
            )
        elif variable.space is memory.IMMEDIATE:
            data = resource.data[: len(self.immediate)]
            self.immediate[: len(data)] = data
            return None
        else:
            created = view = self._buffer(variable, resource.data)
        if resource.usage.is_written:
            self.written.append((resource, created))
        return view

    def _buffer(self, variable: ir.Variable, data: Numbers) -> Any:
        is_uniform = variable.space is memory.UNIFORM
        limit = f"max-{'uniform' if is_uniform else 'storage'}-buffer-binding-size"
        if len(data) > (most := self.device.limits[limit]):
            has = f"'{variable.name}' has {len(data):,} bytes"
            raise self.session.refusal(f"{has}, but the device's {limit} is {most:,}")
        padding = round_up(16 if is_uniform else 4, len(data)) - len(data)
        return self.device.create_buffer_with_data(
            data=np.pad(data, (0, padding)) if padding else data,
            usage="UNIFORM" if is_uniform else "STORAGE|COPY_SRC",
        )

    def _texture(self, texture: TextureMemory) -> Any:
        type, format = texture.type, texture.format
        if format is not None:
            name, levels = FORMATS[type.format].view, [_stored(texture, format)]
            return self._upload(levels, name, type.dimension, "STORAGE_BINDING|COPY_SRC")
        if type.is_depth or type.is_multisampled:
            return self._drawn(texture)
        levels = _sampled(texture)
        name = format_of(levels[0], is_normalized=type.texel_kind is F32_KIND)
        return self._upload(levels, name, type.dimension, "TEXTURE_BINDING")

    def _upload(self, levels: list[Numbers], format: str, dimension: str, usage: str) -> Any:
        created = self.device.create_texture(
            size=levels[0].shape[2::-1],
            mip_level_count=len(levels),
            dimension=dimension.replace("cube", "2d"),
            format=format,
            usage=usage + "|COPY_DST",
        )
        for number, level in enumerate(levels):
            layout = {"bytes_per_row": level[0, 0].nbytes, "rows_per_image": level.shape[1]}
            place, texels = {"texture": created, "mip_level": number}, np.ascontiguousarray(level)
            self.device.queue.write_texture(
                place, texels.view(np.uint8), layout, level.shape[2::-1]
            )
        return created

    def _drawn(self, texture: TextureMemory) -> Any:
        """For what WebGPU cannot copy into."""
        type, levels = texture.type, []
        for level in texture.levels:
            texels = texture.widened(texture.as_values(level.reshape(-1, level.shape[-1]).T))
            texels = texels.T.reshape(*level.shape[:-1], 4)
            levels.append(texels[..., 0] if type.is_depth else texels)
        layers, height, width = levels[0].shape[:3]
        samples = layers if type.is_multisampled else 1
        created = self.device.create_texture(
            size=(width, height, layers // samples),
            mip_level_count=len(levels),
            sample_count=samples,
            format="depth32float" if type.is_depth else format_of(levels[0]),
            usage="TEXTURE_BINDING|RENDER_ATTACHMENT",
        )
        for number, layer in np.ndindex(len(levels), layers // samples):
            part = {"base_mip_level": number, "base_array_layer": layer, "dimension": "2d"}
            view = created.create_view(**part, mip_level_count=1, array_layer_count=1)
            aspect = DEPTH if type.is_depth else COLOR
            fill(self.session, view, aspect, levels[number][layer : layer + samples])
        return created


def _stored(texture: TextureMemory, format: TexelCodec) -> Numbers:
    texels = texture.levels[0]
    channels = texels.reshape(-1, texels.shape[-1]).T
    stored: Numbers = channels if texture.is_encoded else format.encode(channels)
    return stored.T.reshape(*texels.shape[:-1], format.stored).astype(format.dtype, copy=False)


def _sampled(texture: TextureMemory) -> list[Numbers]:
    """The levels in one format that a device has. None has three channels."""
    rows = texture.atlas
    if rows.shape[1] == 3:
        opaque = 255 if rows.dtype == np.uint8 else 1
        rows = np.pad(rows, [(0, 0), (0, 1)], constant_values=opaque)
    parts = zip(np.split(rows, texture.level_starts[1:]), texture.levels, strict=True)
    return [part.reshape(*level.shape[:-1], -1) for part, level in parts]
