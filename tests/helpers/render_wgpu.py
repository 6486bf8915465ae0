"""Runs a scene's WGSL through wgpu, whose own compiler makes it the independent reference."""

import functools

import render_scene as scene
import support
import wgpu

FEATURES = """
    bgra8unorm-storage clip-distances dual-source-blending float32-filterable primitive-index
    shader-f16 subgroup texture-adapter-specific-format-features
    texture-format16bit-norm
""".split()


@functools.cache
def open_device(features=tuple(FEATURES)):
    """Lavapipe, so that any difference in the pixels comes from the compilers."""
    for adapter in wgpu.gpu.enumerate_adapters_sync():
        if adapter.info["backend_type"] == "Vulkan" and "llvmpipe" in adapter.info["device"]:
            return adapter.request_device_sync(required_features=list(features))
    return support.missing("lavapipe")


def open_plain_device():
    """One with none of wgpu's native features."""
    return open_device(("shader-f16",))


def transfer(texture, image, level):
    """The arguments that name a whole level: the level itself, its layout and its size."""
    texels = image.levels[level]
    layout = {"bytes_per_row": texels[0, 0].nbytes, "rows_per_image": texels.shape[1]}
    return {"texture": texture, "mip_level": level}, layout, texels.shape[2::-1]


def create_image(device, image, is_attachment):
    usages = ["STORAGE_BINDING" if image.is_storage else "TEXTURE_BINDING"]
    usages.append("RENDER_ATTACHMENT" if is_attachment else "COPY_DST")
    usages += ["COPY_SRC"] * (image.samples == 1)
    texture = device.create_texture(
        size=image.levels[0].shape[2::-1],
        mip_level_count=len(image.levels),
        sample_count=image.samples,
        dimension=image.dimension,
        format=image.format,
        usage="|".join(usages),
    )
    for level, texels in enumerate([] if is_attachment else image.levels):
        destination, layout, size = transfer(texture, image, level)
        device.queue.write_texture(destination, texels, layout, size)
    return texture.create_view(dimension=image.view)


def create(device, resource, steps):
    if isinstance(resource, scene.Sampler):
        return device.create_sampler(
            **{f"address_mode_{axis}": "repeat" for axis in "uvw"},
            **{f"{use}_filter": resource.filter for use in ("mag", "min", "mipmap")},
            compare="less" if resource.compares else None,
        )
    if isinstance(resource, scene.Buffer):
        usage = "UNIFORM" if resource.is_uniform else "STORAGE|COPY_SRC"
        return device.create_buffer_with_data(data=resource.data, usage=usage)
    return create_image(device, resource, resource in scene.attachments_of(steps))


def bind(device, encoder, pipeline, step, created):
    encoder.set_pipeline(pipeline)
    for index, group in enumerate(step.groups):
        entries = [{"binding": b, "resource": created[item]} for b, item in enumerate(group)]
        layout = pipeline.get_bind_group_layout(index)
        encoder.set_bind_group(index, device.create_bind_group(layout=layout, entries=entries))


def vertex_buffer_layout(location, rows):
    scalar = {"f": "float32", "u": "uint32", "i": "sint32"}[rows.dtype.kind]
    format = f"{scalar}x{rows.shape[1]}".removesuffix("x1")
    attribute = {"format": format, "offset": 0, "shader_location": location}
    return {"array_stride": rows[0].nbytes, "step_mode": "vertex", "attributes": [attribute]}


def render(device, commands, draw, stage, created):
    product = {"operation": "add", "src_factor": "one-minus-src1", "dst_factor": "zero"}
    blend = {"color": product, "alpha": product} if draw.blends_second_source else None
    depth_state = depth_attachment = None
    if draw.depth:
        depth_state = {
            "format": draw.depth.format,
            "depth_write_enabled": True,
            "depth_compare": "less",
        }
        depth_attachment = {
            "view": created[draw.depth],
            "depth_clear_value": 1.0,
            "depth_load_op": "clear",
            "depth_store_op": "store",
        }
    buffers = [vertex_buffer_layout(*attribute) for attribute in enumerate(draw.attributes)]
    targets = [{"format": target.format, "blend": blend} for target in draw.targets]
    pipeline = device.create_render_pipeline(
        layout="auto",
        vertex={**stage, "entry_point": "vertex_main", "buffers": buffers},
        fragment={**stage, "entry_point": "fragment_main", "targets": targets},
        primitive={"topology": draw.topology},
        depth_stencil=depth_state,
        multisample={"count": draw.attachments()[0].samples},
    )
    encoder = commands.begin_render_pass(
        color_attachments=[
            {"view": created[target], "load_op": "clear", "store_op": "store"}
            for target in draw.targets
        ],
        depth_stencil_attachment=depth_attachment,
    )
    bind(device, encoder, pipeline, draw, created)
    for location, rows in enumerate(draw.attributes):
        buffer = device.create_buffer_with_data(data=rows, usage="VERTEX")
        encoder.set_vertex_buffer(location, buffer)
    vertices, instances = draw.vertices, draw.instances
    encoder.draw(len(vertices), len(instances), vertices.start, instances.start)
    encoder.end()


def dispatch(device, commands, step, stage, created):
    pipeline = device.create_compute_pipeline(
        layout="auto", compute={**stage, "entry_point": "main"}
    )
    encoder = commands.begin_compute_pass()
    bind(device, encoder, pipeline, step, created)
    encoder.dispatch_workgroups(*step.workgroups)
    encoder.end()


def read(device, resource, created):
    if isinstance(resource, scene.Buffer):
        return device.queue.read_buffer(created)
    return device.queue.read_texture(*transfer(created.texture, resource, 0))


def run(steps):
    """Return the final contents of each output, by resource."""
    device = open_device()
    created = {item: create(device, item, steps) for item in scene.resources_of(steps)}
    commands = device.create_command_encoder()
    for step in steps:
        module = device.create_shader_module(code=step.source)
        encode = render if isinstance(step, scene.Draw) else dispatch
        encode(device, commands, step, {"module": module, "constants": step.overrides}, created)
    device.queue.submit([commands.finish()])
    return {
        output: scene.as_contents(output, read(device, output, created[output]))
        for output in scene.outputs_of(steps)
    }
