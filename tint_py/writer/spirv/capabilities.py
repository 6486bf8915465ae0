"""The table of the capabilities that a module may declare, with what each needs."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.words import Word


class Capability(Word):
    """`version` is the least that a module can have. Before `core_since`, it needs `extension`."""

    def __init__(
        self, name: str, number: int, version: str, extension: str, core_since: str | None
    ) -> None:
        Word.__init__(self, name)
        self.number = number
        self.version = version
        self.extension = extension
        self.core_since = core_since


CAPABILITIES: Final[dict[str, Capability]] = {}


def _rows(
    numbers: str, version: str = "1.0", extension: str = "", core_since: str | None = None
) -> None:
    for entry in numbers.split():
        name, _, number = entry.partition("=")
        CAPABILITIES[name] = Capability(name, int(number), version, extension, core_since)


_rows("""
    Shader=1 Geometry=2 Float16=9 Int64=11 Int64Atomics=12 ClipDistance=32 SampleRateShading=35
    Sampled1D=43 Image1D=44 SampledCubeArray=45 StorageImageExtendedFormats=49 ImageQuery=50
    DerivativeControl=51 Float64=10 Int16=22 Int8=39 UniformBufferArrayDynamicIndexing=28
    SampledImageArrayDynamicIndexing=29 StorageBufferArrayDynamicIndexing=30
    StorageImageArrayDynamicIndexing=31
""")
_rows(
    """
    GroupNonUniform=61 GroupNonUniformVote=62 GroupNonUniformArithmetic=63 GroupNonUniformBallot=64
    GroupNonUniformShuffle=65 GroupNonUniformShuffleRelative=66 GroupNonUniformQuad=68
    """,
    version="1.3",
)
_rows(
    """
    StorageBuffer16BitAccess=4433 UniformAndStorageBuffer16BitAccess=4434
    StoragePushConstant16=4435 StorageInputOutput16=4436
    """,
    extension="SPV_KHR_16bit_storage",
    core_since="1.3",
)
_rows("DrawParameters=4427", extension="SPV_KHR_shader_draw_parameters", core_since="1.3")
_rows("MultiView=4439", extension="SPV_KHR_multiview", core_since="1.3")
_rows(
    """
    ShaderNonUniform=5301 RuntimeDescriptorArray=5302 UniformBufferArrayNonUniformIndexing=5306
    SampledImageArrayNonUniformIndexing=5307 StorageBufferArrayNonUniformIndexing=5308
    StorageImageArrayNonUniformIndexing=5309
    """,
    extension="SPV_EXT_descriptor_indexing",
)
_rows("RayQueryKHR=4472 RayTraversalPrimitiveCullingKHR=4478", "1.4", "SPV_KHR_ray_query")
_rows("RayQueryPositionFetchKHR=5391", "1.4", "SPV_KHR_ray_tracing_position_fetch")
_rows("MeshShadingEXT=5283", "1.4", "SPV_EXT_mesh_shader")
_rows("Int64ImageEXT=5016", extension="SPV_EXT_shader_image_int64")
_rows("FragmentBarycentricKHR=5284", extension="SPV_KHR_fragment_shader_barycentric")
_rows("VulkanMemoryModel=5345", extension="SPV_KHR_vulkan_memory_model")
_rows("CooperativeMatrixKHR=6022", extension="SPV_KHR_cooperative_matrix")
_rows("AtomicFloat32AddEXT=6033", extension="SPV_EXT_shader_atomic_float_add")


def extensions_for(capabilities: list[Capability], version: str) -> list[str]:
    needed = [
        capability.extension
        for capability in capabilities
        if capability.extension and not (capability.core_since and capability.core_since <= version)
    ]
    return list(dict.fromkeys(needed)) if needed else needed
