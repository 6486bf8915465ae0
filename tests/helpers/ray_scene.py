"""Acceleration structures for the tests of ray queries."""

import struct

import numpy as np
import vulkan as vk
from vulkan_device import Buffer

# The `vulkan` package lacks these, or has them wrong.
USAGE = vk.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | 0x1A_0000  # Addressed, built from and built into.
ALLOW_DATA_ACCESS = 0x800
INDEX_TYPE_NONE = 1000165000


def _address(device, buffer):
    info = vk.VkBufferDeviceAddressInfo(buffer=buffer.handle)
    return vk.lib.vkGetBufferDeviceAddress(device.handle, vk.ffi.addressof(info))


def _upload(device, data):
    return {"deviceAddress": _address(device, Buffer(device, data, None, USAGE))}


class Structure:
    descriptor_type = vk.VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR

    def __init__(self, device, level, kind, data, count):
        def call(name, *arguments):
            return vk.vkGetDeviceProcAddr(device.handle, f"vk{name}KHR")(*arguments)

        geometry = vk.VkAccelerationStructureGeometryKHR(
            geometryType=getattr(vk, f"VK_GEOMETRY_TYPE_{kind.upper()}_KHR")
        )
        setattr(geometry.geometry, kind, data)
        info = vk.VkAccelerationStructureBuildGeometryInfoKHR(
            type=getattr(vk, f"VK_ACCELERATION_STRUCTURE_TYPE_{level}_LEVEL_KHR"),
            flags=ALLOW_DATA_ACCESS,
            pGeometries=[geometry],
        )
        room = 1 << 16  # Far more than a few primitives take.
        storage = Buffer(device, bytes(room), None, USAGE)
        create = vk.VkAccelerationStructureCreateInfoKHR(
            buffer=storage.handle, size=room, type=info.type
        )
        self.handle = call("CreateAccelerationStructure", device.handle, create, None)
        device.own(
            self.handle, vk.vkGetDeviceProcAddr(device.handle, "vkDestroyAccelerationStructureKHR")
        )
        info.dstAccelerationStructure = self.handle
        info.scratchData = _upload(device, bytes(room))
        extent = vk.ffi.new("VkAccelerationStructureBuildRangeInfoKHR*", {"primitiveCount": count})
        with device.commands() as commands:
            call("CmdBuildAccelerationStructures", commands, 1, [info], [extent])
        self.address = _address(device, storage)  # On lavapipe, a structure's is its buffer's.

    def descriptor(self):
        self.write = vk.VkWriteDescriptorSetAccelerationStructureKHR(
            pAccelerationStructures=[self.handle]
        )
        return {"pNext": self.write}


def triangle(device, corners):
    data = vk.VkAccelerationStructureGeometryTrianglesDataKHR(
        vertexFormat=vk.VK_FORMAT_R32G32B32_SFLOAT,
        vertexStride=12,
        maxVertex=2,
        indexType=INDEX_TYPE_NONE,
    )
    data.vertexData = _upload(device, np.float32(corners))
    return Structure(device, "BOTTOM", "triangles", data, 1)


def box(device, low, high):
    data = vk.VkAccelerationStructureGeometryAabbsDataKHR(stride=24)
    data.data = _upload(device, np.float32([low, high]))
    return Structure(device, "BOTTOM", "aabbs", data, 1)


def scene(device, *instances):
    """Each instance is a shape, where it is moved to, and its custom data. None is opaque."""
    records = b""
    for shape, offset, custom in instances:
        transform = np.column_stack([np.eye(3), offset]).astype(np.float32)
        records += transform.tobytes() + struct.pack("<IIQ", custom | 0xFF << 24, 0, shape.address)
    data = vk.VkAccelerationStructureGeometryInstancesDataKHR()
    data.data = _upload(device, records)
    return Structure(device, "TOP", "instances", data, len(instances))
