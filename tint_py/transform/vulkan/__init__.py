"""Vulkan's list of passes, and those that fit the IR to SPIR-V's instructions."""
