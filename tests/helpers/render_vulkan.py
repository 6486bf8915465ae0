"""Compiles a scene's shaders, and runs the SPIR-V on Vulkan itself."""

import contextlib
import dataclasses

import numpy as np
import render_scene as scene
import support
import vulkan as vk
from vulkan_device import STORAGE, UNIFORM

import tint_py

GENERAL = vk.VK_IMAGE_LAYOUT_GENERAL  # Good for every use, so images stay in it.
STAGE_BITS = {
    "vertex": vk.VK_SHADER_STAGE_VERTEX_BIT,
    "fragment": vk.VK_SHADER_STAGE_FRAGMENT_BIT,
    "task": vk.VK_SHADER_STAGE_TASK_BIT_EXT,
    "mesh": vk.VK_SHADER_STAGE_MESH_BIT_EXT,
}
ENCODINGS = {"float": "SFLOAT", "f": "SFLOAT", "u": "UINT", "i": "SINT"}


def constant(prefix, name):
    return getattr(vk, f"VK_{prefix}_{name.upper().replace('-', '_')}")


def vulkan_format(channels, bits, encoding):
    sized = "".join(f"{channel}{bits}" for channel in channels)
    return constant("FORMAT", f"{sized}_{ENCODINGS.get(encoding, encoding)}")


def image_format(image, has_bgra=False):
    if image.format in scene.PACKED_FORMATS:
        return constant("FORMAT", scene.PACKED_FORMATS[image.format])
    channels, bits, encoding = scene.split_format(image.format)
    if image.is_storage and channels == "bgra" and not has_bgra:
        channels = "rgba"  # SPIR-V has no BGRA format: the host binds the same bytes as RGBA.
    return vulkan_format("d" if image.is_depth else channels, bits, encoding)


@contextlib.contextmanager
def ordered_commands(device):
    """Commands whose writes are visible to everything after them."""
    with device.commands() as commands:
        yield commands
        access = vk.VK_ACCESS_MEMORY_READ_BIT | vk.VK_ACCESS_MEMORY_WRITE_BIT
        barrier = vk.VkMemoryBarrier(srcAccessMask=access, dstAccessMask=access)
        everything = vk.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT
        vk.vkCmdPipelineBarrier(commands, everything, everything, 0, 1, [barrier], 0, None, 0, None)


class Image:
    def __init__(self, device, image, is_attachment, has_bgra=False):
        self.device, self.image = device, image
        self.format = image_format(image, has_bgra)
        kind = "storage" if image.is_storage else "sampled"
        self.descriptor_type = constant("DESCRIPTOR_TYPE", f"{kind}_image")
        self.aspect = constant("IMAGE_ASPECT", "depth_bit" if image.is_depth else "color_bit")
        usages = {kind, "sampled", "transfer_src", "transfer_dst"}
        if is_attachment:
            usages.add("depth_stencil_attachment" if image.is_depth else "color_attachment")
        base = self.region(0)
        layers = base.imageSubresource.layerCount
        self.handle = device.create(
            "Image",
            flags=vk.VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT * image.view.startswith("cube"),
            imageType=constant("IMAGE_TYPE", image.dimension),
            format=self.format,
            extent=base.imageExtent,
            mipLevels=len(image.levels),
            arrayLayers=layers,
            samples=image.samples,
            usage=sum(constant("IMAGE_USAGE", f"{usage}_bit") for usage in usages),
        )
        memory = device.allocate(vk.vkGetImageMemoryRequirements(device.handle, self.handle))
        vk.vkBindImageMemory(device.handle, self.handle, memory, 0)
        whole = vk.VkImageSubresourceRange(self.aspect, 0, len(image.levels), 0, layers)
        self.view = device.create(
            "ImageView",
            image=self.handle,
            viewType=constant("IMAGE_VIEW_TYPE", image.view),
            format=self.format,
            subresourceRange=whole,
        )
        with ordered_commands(device) as commands:
            barrier = vk.VkImageMemoryBarrier(
                dstAccessMask=vk.VK_ACCESS_MEMORY_WRITE_BIT,
                newLayout=GENERAL,
                image=self.handle,
                subresourceRange=whole,
            )
            stages = [vk.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT] * 2
            vk.vkCmdPipelineBarrier(commands, *stages, 0, 0, None, 0, None, 1, [barrier])
            for level, texels in enumerate([] if is_attachment else image.levels):
                staging, region = device.buffer(texels).handle, self.region(level)
                vk.vkCmdCopyBufferToImage(commands, staging, self.handle, GENERAL, 1, [region])

    def region(self, level):
        depth, height, width, _ = self.image.levels[level].shape
        slices, layers = (depth, 1) if self.image.view == "3d" else (1, depth)
        return vk.VkBufferImageCopy(
            imageSubresource=vk.VkImageSubresourceLayers(self.aspect, level, 0, layers),
            imageExtent=vk.VkExtent3D(width, height, slices),
        )

    def descriptor(self):
        return {"pImageInfo": [vk.VkDescriptorImageInfo(imageView=self.view, imageLayout=GENERAL)]}

    def attachment(self):
        clear = vk.VkClearValue(depthStencil=[float(self.image.is_depth), 0])
        return vk.VkRenderingAttachmentInfo(
            imageView=self.view,
            imageLayout=GENERAL,
            loadOp=vk.VK_ATTACHMENT_LOAD_OP_CLEAR,
            storeOp=vk.VK_ATTACHMENT_STORE_OP_STORE,
            clearValue=clear,
        )

    def read(self, dtype):
        staging, region = self.device.buffer(self.image.levels[0]), self.region(0)
        with ordered_commands(self.device) as commands:
            vk.vkCmdCopyImageToBuffer(commands, self.handle, GENERAL, staging.handle, 1, [region])
        return staging.read(dtype)


class Sampler:
    descriptor_type = vk.VK_DESCRIPTOR_TYPE_SAMPLER

    def __init__(self, device, sampler):
        self.handle = device.create(
            "Sampler",
            magFilter=constant("FILTER", sampler.filter),
            minFilter=constant("FILTER", sampler.filter),
            mipmapMode=constant("SAMPLER_MIPMAP_MODE", sampler.filter),
            compareEnable=sampler.compares,
            compareOp=vk.VK_COMPARE_OP_LESS,
            maxLod=32,
        )

    def descriptor(self):
        return {"pImageInfo": [vk.VkDescriptorImageInfo(sampler=self.handle)]}


def create_pipeline(device, draw, modules, layout, is_flipped):
    _, height, width, _ = draw.attachments()[0].levels[0].shape
    # WebGPU's y points up. Either the shader or the viewport must turn it over.
    top, signed_height = (0, height) if is_flipped else (height, -height)
    vertex_buffers, attributes = [], []
    for location, rows in enumerate(draw.attributes):
        format = vulkan_format("rgba"[: rows.shape[1]], 32, rows.dtype.kind)
        vertex_buffers.append(vk.VkVertexInputBindingDescription(location, rows[0].nbytes))
        attributes.append(vk.VkVertexInputAttributeDescription(location, location, format))
    blend = vk.VkPipelineColorBlendAttachmentState(
        blendEnable=draw.blends_second_source,
        srcColorBlendFactor=vk.VK_BLEND_FACTOR_ONE_MINUS_SRC1_COLOR,
        srcAlphaBlendFactor=vk.VK_BLEND_FACTOR_ONE_MINUS_SRC1_ALPHA,
        colorWriteMask=0b1111,
    )
    formats = vk.VkPipelineRenderingCreateInfo(
        pColorAttachmentFormats=[image_format(target) for target in draw.targets] or None,
        depthAttachmentFormat=image_format(draw.depth) if draw.depth else 0,
    )
    stages = [
        device.shader_stage(spirv, STAGE_BITS[stage], name)
        for stage, (spirv, name) in zip(draw.entry_points, modules, strict=True)
    ]
    info = vk.VkGraphicsPipelineCreateInfo(
        pNext=formats,
        pStages=stages,
        pVertexInputState=vk.VkPipelineVertexInputStateCreateInfo(
            pVertexBindingDescriptions=vertex_buffers or None,
            pVertexAttributeDescriptions=attributes or None,
        ),
        pInputAssemblyState=vk.VkPipelineInputAssemblyStateCreateInfo(
            topology=constant("PRIMITIVE_TOPOLOGY", draw.topology)
        ),
        pViewportState=vk.VkPipelineViewportStateCreateInfo(
            pViewports=[vk.VkViewport(0, top, width, signed_height, 0, 1)],
            pScissors=[vk.VkRect2D([0, 0], [width, height])],
        ),
        pRasterizationState=vk.VkPipelineRasterizationStateCreateInfo(lineWidth=1),
        pMultisampleState=vk.VkPipelineMultisampleStateCreateInfo(
            rasterizationSamples=draw.attachments()[0].samples
        ),
        pDepthStencilState=vk.VkPipelineDepthStencilStateCreateInfo(
            depthTestEnable=bool(draw.depth),
            depthWriteEnable=bool(draw.depth),
            depthCompareOp=vk.VK_COMPARE_OP_LESS,
        ),
        pColorBlendState=vk.VkPipelineColorBlendStateCreateInfo(
            pAttachments=[blend] * len(draw.targets) or None
        ),
        layout=layout,
    )
    pipeline = vk.vkCreateGraphicsPipelines(device.handle, None, 1, [info], None)[0]
    return device.own(pipeline, vk.vkDestroyPipeline)


def render(device, draw, modules, bound, created, is_flipped):
    """`modules` has each stage's SPIR-V and entry point, and `bound` each binding's resource."""
    layout, descriptor_set = device.bind_group(bound)
    pipeline = create_pipeline(device, draw, modules, layout, is_flipped)
    _, height, width, _ = draw.attachments()[0].levels[0].shape
    rendering = vk.VkRenderingInfo(
        renderArea=vk.VkRect2D([0, 0], [width, height]),
        layerCount=1,
        pColorAttachments=[created[target].attachment() for target in draw.targets] or None,
        pDepthAttachment=created[draw.depth].attachment() if draw.depth else None,
    )
    graphics = vk.VK_PIPELINE_BIND_POINT_GRAPHICS
    vertices, instances = draw.vertices, draw.instances
    with ordered_commands(device) as commands:
        vk.vkCmdBeginRendering(commands, rendering)
        vk.vkCmdBindPipeline(commands, graphics, pipeline)
        vk.vkCmdBindDescriptorSets(commands, graphics, layout, 0, 1, [descriptor_set], 0, None)
        for location, rows in enumerate(draw.attributes):
            vk.vkCmdBindVertexBuffers(commands, location, 1, [device.buffer(rows).handle], [0])
        if "mesh" in draw.entry_points:
            vk.vkGetDeviceProcAddr(device.handle, "vkCmdDrawMeshTasksEXT")(commands, 1, 1, 1)
        else:
            vk.vkCmdDraw(commands, len(vertices), len(instances), vertices.start, instances.start)
        vk.vkCmdEndRendering(commands)


def create(device, resource, steps, has_bgra=False):
    if isinstance(resource, scene.Sampler):
        return Sampler(device, resource)
    if isinstance(resource, scene.Buffer):
        return device.buffer(resource.data, UNIFORM if resource.is_uniform else STORAGE)
    return Image(device, resource, resource in scene.attachments_of(steps), has_bgra)


def run(device, steps, **options):
    """Return the final contents of each output, by resource. `options` go to the compiler."""
    options.setdefault("workarounds", support.workarounds)
    with device.scope():
        created = {item: create(device, item, steps) for item in scene.resources_of(steps)}
        for step in steps:
            spirv = tint_py.compile(
                step.source, overrides=step.overrides, remap_bindings=step.in_one_set(), **options
            ).spirv
            bound = [created[resource] for resource in step.resources()]
            if isinstance(step, scene.Draw):
                modules = [(spirv, name) for name in step.entry_points.values()]
                render(device, step, modules, bound, created, options.get("flip_y", False))
            else:
                device.dispatch(spirv, bound, step.workgroups)
        return read_outputs(steps, created)


def run_hlsl(device, steps, stages, to_spirv, is_flipped):
    """As `run`, where `stages` has the HLSL of each step."""
    with device.scope():
        created = {item: create(device, item, steps, True) for item in scene.resources_of(steps)}
        for step, sources in zip(steps, stages, strict=True):
            by_register = {}
            for source in sources:
                for place, slot in source.slots.items():
                    resource = by_register[slot.index] = created[step.at(place)]
                    if isinstance(resource, Image):  # Only one that is written is a `u`.
                        kind = "storage" if slot.kind == "u" else "sampled"
                        resource.descriptor_type = constant("DESCRIPTOR_TYPE", f"{kind}_image")
                for slot, data in step.constant_buffers(source):
                    by_register[slot.index] = device.buffer(data, UNIFORM)
            spare, count = device.buffer(bytes(4)), max(by_register, default=-1) + 1
            bound = [by_register.get(register, spare) for register in range(count)]
            modules = [(to_spirv(step, source), source.entry_point) for source in sources]
            if isinstance(step, scene.Draw):
                render(device, from_zero(step), modules, bound, created, is_flipped)
            else:
                device.dispatch(modules[0][0], bound, step.workgroups, entry_point=modules[0][1])
        return read_outputs(steps, created)


def from_zero(draw):
    """Direct3D counts vertices and instances from 0, wherever a draw starts."""
    return dataclasses.replace(
        draw,
        vertices=range(len(draw.vertices)),
        instances=range(len(draw.instances)),
        attributes=[rows[draw.vertices.start :] for rows in draw.attributes],
    )


def read_outputs(steps, created):
    return {
        output: scene.as_contents(output, created[output].read(np.uint8))
        for output in scene.outputs_of(steps)
    }
