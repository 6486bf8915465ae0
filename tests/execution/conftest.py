import ctypes

import pytest
import support

import tint_py

M_PERTURB = -6  # From glibc's malloc.h.


@pytest.fixture(scope="session")
def device():
    # Lavapipe takes workgroup memory from malloc, which would often hand it zeros.
    ctypes.CDLL(None).mallopt(M_PERTURB, 90)
    try:
        import vulkan
        from vulkan_device import Device
    except OSError:
        support.missing("the Vulkan loader")
    try:
        opened = Device()
    except (LookupError, vulkan.VkErrorIncompatibleDriver, vulkan.VkErrorInitializationFailed):
        support.missing("lavapipe")
    yield opened
    opened.close()


@pytest.fixture
def compute(on_lavapipe):
    return on_lavapipe


@pytest.fixture
def on_lavapipe(device):
    """Run a shader's `main` on arrays, bound in order. Returns what they hold afterwards.

    `uniform` lists the bindings that are uniform buffers. Other keywords go to the compiler.
    """
    from vulkan_device import STORAGE, UNIFORM

    def run(source, *arrays, uniform=(), workgroups=(1, 1, 1), immediate=b"", **options):
        options.setdefault("workarounds", support.workarounds)
        spirv = tint_py.compile(source, **options).spirv
        with device.scope():
            buffers = [
                device.buffer(array, UNIFORM if binding in uniform else STORAGE)
                for binding, array in enumerate(arrays)
            ]
            device.dispatch(spirv, buffers, workgroups, immediate)
            return [b.read(a.dtype).reshape(a.shape) for a, b in zip(arrays, buffers, strict=True)]

    return run
