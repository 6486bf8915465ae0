import ctypes

import pytest
import support
from render_text import TextDevice, is_opengl

import tint_py

M_PERTURB = -6  # From glibc's malloc.h.


@pytest.fixture(scope="session")
def lavapipe_device():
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


@pytest.fixture(scope="session")
def device(lavapipe_device):
    return lavapipe_device


@pytest.fixture
def text_device(request):
    """Gives the `TextDevice` of a target, and skips the test if it is marked `not_for` that."""

    def open(target):
        opened = TextDevice(target, lambda: request.getfixturevalue("lavapipe_device"))
        for marker in request.node.iter_markers("not_for"):
            if ("glsl" if is_opengl(opened) else target) in marker.args:
                pytest.skip(marker.kwargs["reason"])
        return opened

    return open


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
