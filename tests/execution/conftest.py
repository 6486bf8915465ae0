import ctypes

import pytest
import support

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
