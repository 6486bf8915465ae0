"""Just enough Vulkan to run our modules as they are, with no checks added by a layer above.

Objects belong to the innermost `Device.scope()`, which destroys them when it ends.
"""

import contextlib

import numpy as np
import support
import vulkan as vk

STORAGE = vk.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER
UNIFORM = vk.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
HOST_MEMORY = vk.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | vk.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT
ANY_BUFFER_USAGE = (
    vk.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
    | vk.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
    | vk.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
    | vk.VK_BUFFER_USAGE_INDEX_BUFFER_BIT
    | vk.VK_BUFFER_USAGE_TRANSFER_SRC_BIT
    | vk.VK_BUFFER_USAGE_TRANSFER_DST_BIT
)
# What the native dialects need, each with its structure of features.
EXTENSIONS = {
    "VK_EXT_mesh_shader": "MeshShaderFeaturesEXT",
    "VK_EXT_shader_atomic_float": "ShaderAtomicFloatFeaturesEXT",
    "VK_EXT_shader_image_atomic_int64": "ShaderImageAtomicInt64FeaturesEXT",
    "VK_KHR_acceleration_structure": "AccelerationStructureFeaturesKHR",
    "VK_KHR_cooperative_matrix": "CooperativeMatrixFeaturesKHR",
    "VK_KHR_deferred_host_operations": None,
    "VK_KHR_ray_query": "RayQueryFeaturesKHR",
    "VK_KHR_ray_tracing_position_fetch": "RayTracingPositionFetchFeaturesKHR",
}
ALLOCATE_DEVICE_ADDRESS = 0x2  # The `vulkan` package has no name for this flag.
# By SPIR-V's minor version.
VALIDATOR_TARGETS = {0: "vulkan1.0", 3: "vulkan1.1", 4: "vulkan1.1spv1.4", 6: "vulkan1.3"}
TIMEOUT_NANOSECONDS = 60 * 10**9


class Buffer:
    """A mapped buffer that starts as a copy of `data`, which is bytes or an array."""

    def __init__(self, device, data, descriptor_type, usage=ANY_BUFFER_USAGE):
        contents = bytes(data) if isinstance(data, bytes | bytearray) else data.tobytes()
        self.size = len(contents)
        self.descriptor_type = descriptor_type
        self.handle = device.create("Buffer", size=self.size, usage=usage)
        memory = device.allocate(vk.vkGetBufferMemoryRequirements(device.handle, self.handle))
        vk.vkBindBufferMemory(device.handle, self.handle, memory, 0)
        self.mapped = vk.vkMapMemory(device.handle, memory, 0, self.size, 0)
        self.mapped[:] = contents

    def read(self, dtype=np.uint32):
        return np.frombuffer(self.mapped[:], dtype)

    def descriptor(self):
        """The fields of `VkWriteDescriptorSet` that name this resource."""
        return {"pBufferInfo": [vk.VkDescriptorBufferInfo(self.handle, 0, self.size)]}


class Device:
    """Lavapipe, with every feature but robust access, which would hide missing bounds checks."""

    def __init__(self):
        application = vk.VkApplicationInfo(apiVersion=vk.VK_MAKE_VERSION(1, 3, 0))
        self.instance = vk.vkCreateInstance(
            vk.VkInstanceCreateInfo(pApplicationInfo=application), None
        )
        for physical in vk.vkEnumeratePhysicalDevices(self.instance):
            if "llvmpipe" in vk.vkGetPhysicalDeviceProperties(physical).deviceName:
                self.physical = physical
                break
        else:
            raise LookupError("no Vulkan device is lavapipe")

        offered = vk.vkEnumerateDeviceExtensionProperties(self.physical, None)
        self.extensions = [e.extensionName for e in offered if e.extensionName in EXTENSIONS]
        chain = [None]
        for name in filter(None, map(EXTENSIONS.get, self.extensions)):
            chain.append(getattr(vk, "VkPhysicalDevice" + name)(pNext=chain[-1]))
        features13 = vk.VkPhysicalDeviceVulkan13Features(pNext=chain[-1])
        features12 = vk.VkPhysicalDeviceVulkan12Features(pNext=features13)
        features11 = vk.VkPhysicalDeviceVulkan11Features(pNext=features12)
        features = vk.VkPhysicalDeviceFeatures2(pNext=features11)
        vk.vkGetPhysicalDeviceFeatures2(self.physical, vk.ffi.addressof(features))
        features.features.robustBufferAccess = features13.robustImageAccess = False

        # Lavapipe has one queue family, which does everything.
        queue = vk.VkDeviceQueueCreateInfo(queueFamilyIndex=0, pQueuePriorities=[1.0])
        info = vk.VkDeviceCreateInfo(
            pNext=features, pQueueCreateInfos=[queue], ppEnabledExtensionNames=self.extensions
        )
        self.handle = vk.vkCreateDevice(self.physical, info, None)
        self.queue = vk.vkGetDeviceQueue(self.handle, 0, 0)
        self.owner = contextlib.ExitStack()

    def close(self):
        self.owner.close()
        vk.vkDestroyDevice(self.handle, None)
        vk.vkDestroyInstance(self.instance, None)

    @contextlib.contextmanager
    def scope(self):
        outer = self.owner
        try:
            with contextlib.ExitStack() as self.owner:
                yield
        finally:
            self.owner = outer

    def need(self, extension):
        if extension not in self.extensions:
            support.missing(f"a lavapipe with {extension}")

    def own(self, handle, destroy):
        self.owner.callback(destroy, self.handle, handle, None)
        return handle

    def create(self, kind, **fields):
        """Call `vkCreate{kind}` with a `Vk{kind}CreateInfo` of these fields."""
        info = getattr(vk, f"Vk{kind}CreateInfo")(**fields)
        handle = getattr(vk, f"vkCreate{kind}")(self.handle, info, None)
        return self.own(handle, getattr(vk, f"vkDestroy{kind}"))

    def allocate(self, requirements):
        properties = vk.vkGetPhysicalDeviceMemoryProperties(self.physical)
        index = next(
            index
            for index in range(properties.memoryTypeCount)
            if requirements.memoryTypeBits >> index & 1
            and properties.memoryTypes[index].propertyFlags & HOST_MEMORY == HOST_MEMORY
        )
        flags = vk.VkMemoryAllocateFlagsInfo(flags=ALLOCATE_DEVICE_ADDRESS)
        info = vk.VkMemoryAllocateInfo(
            pNext=flags, allocationSize=requirements.size, memoryTypeIndex=index
        )
        return self.own(vk.vkAllocateMemory(self.handle, info, None), vk.vkFreeMemory)

    def buffer(self, data, descriptor_type=STORAGE):
        return Buffer(self, data, descriptor_type)

    def shader_stage(self, spirv, stage, entry_point):
        """Validate a module, and describe one of its entry points to a pipeline."""
        support.assert_valid(spirv, VALIDATOR_TARGETS[spirv[5]])
        module = self.create("ShaderModule", codeSize=len(spirv), pCode=spirv)
        return vk.VkPipelineShaderStageCreateInfo(stage=stage, module=module, pName=entry_point)

    def bind_group(self, resources, immediate_size=0):
        """Return a pipeline layout and its set 0, in which `resources[n]` has binding n.

        A resource has a `descriptor_type` and a `descriptor()`, as `Buffer` does. A list of them
        is a binding array.
        """
        arrays = [each if isinstance(each, list) else [each] for each in resources]
        everywhere = vk.VK_SHADER_STAGE_ALL
        bindings = [
            vk.VkDescriptorSetLayoutBinding(
                binding, array[0].descriptor_type, len(array), everywhere
            )
            for binding, array in enumerate(arrays)
        ]
        set_layout = self.create("DescriptorSetLayout", pBindings=bindings or None)
        ranges = [vk.VkPushConstantRange(everywhere, 0, immediate_size)] if immediate_size else None
        layout = self.create("PipelineLayout", pSetLayouts=[set_layout], pPushConstantRanges=ranges)
        sizes = [vk.VkDescriptorPoolSize(array[0].descriptor_type, len(array)) for array in arrays]
        pool = self.create("DescriptorPool", maxSets=1, pPoolSizes=sizes or None)
        info = vk.VkDescriptorSetAllocateInfo(descriptorPool=pool, pSetLayouts=[set_layout])
        descriptor_set = vk.vkAllocateDescriptorSets(self.handle, info)[0]
        for binding, array in enumerate(arrays):
            for index, resource in enumerate(array):
                write = vk.VkWriteDescriptorSet(
                    dstSet=descriptor_set,
                    dstBinding=binding,
                    dstArrayElement=index,
                    descriptorCount=1,
                    descriptorType=resource.descriptor_type,
                    **resource.descriptor(),
                )
                vk.vkUpdateDescriptorSets(self.handle, 1, [write], 0, None)
        return layout, descriptor_set

    @contextlib.contextmanager
    def commands(self):
        """Give a command buffer to record into, then run it and wait."""
        pool = self.create("CommandPool", queueFamilyIndex=0)
        info = vk.VkCommandBufferAllocateInfo(commandPool=pool, commandBufferCount=1)
        commands = vk.vkAllocateCommandBuffers(self.handle, info)[0]
        vk.vkBeginCommandBuffer(commands, vk.VkCommandBufferBeginInfo())
        yield commands
        vk.vkEndCommandBuffer(commands)
        fence = self.create("Fence")
        vk.vkQueueSubmit(self.queue, 1, [vk.VkSubmitInfo(pCommandBuffers=[commands])], fence)
        vk.vkWaitForFences(self.handle, 1, [fence], True, TIMEOUT_NANOSECONDS)

    def dispatch(self, spirv, resources, workgroups=(1, 1, 1), immediate=b"", entry_point="main"):
        layout, descriptor_set = self.bind_group(resources, len(immediate))
        stage = self.shader_stage(spirv, vk.VK_SHADER_STAGE_COMPUTE_BIT, entry_point)
        info = vk.VkComputePipelineCreateInfo(stage=stage, layout=layout)
        pipeline = vk.vkCreateComputePipelines(self.handle, None, 1, [info], None)[0]
        self.own(pipeline, vk.vkDestroyPipeline)
        compute = vk.VK_PIPELINE_BIND_POINT_COMPUTE
        with self.commands() as commands:
            vk.vkCmdBindPipeline(commands, compute, pipeline)
            vk.vkCmdBindDescriptorSets(commands, compute, layout, 0, 1, [descriptor_set], 0, None)
            if immediate:
                data = vk.ffi.from_buffer(immediate)
                vk.vkCmdPushConstants(commands, layout, vk.VK_SHADER_STAGE_ALL, 0, len(data), data)
            vk.vkCmdDispatch(commands, *workgroups)
