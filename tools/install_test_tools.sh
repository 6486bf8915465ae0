#!/usr/bin/env bash
# Installs the programs that the tests use: SPIRV-Tools, spirv-cross, glslang, Mesa's lavapipe and
# OpenGL, C and C++ compilers, and Node with the packages that judge what is written for the web.
# conda-forge comes first, because Debian 12's validator misses the newer layout rules.
set -euo pipefail
cd "$(dirname "$0")/.."

conda=$(command -v micromamba mamba conda | head -n 1 || true)
if [ -n "$conda" ] && [ ! -x .tools/bin/spirv-val ]; then
  "$conda" create -y -q -p "$PWD/.tools" -c conda-forge spirv-tools mesa-lavapipe libvulkan-loader ||
    echo "conda-forge failed: falling back on the system's tools" >&2
fi

# It has a prefix of its own, so that it cannot hold SPIRV-Tools back. The expected WGSL under
# tests/spirv is that of this version's modules.
if [ -n "$conda" ] && [ ! -x .tools/bin/glslang ]; then
  if "$conda" create -y -q -p "$PWD/.tools/glslang" -c conda-forge glslang=16.6; then
    mkdir -p .tools/bin
    ln -sf ../glslang/bin/glslang .tools/bin/glslang
  fi
fi

wanted=()
if [ ! -x .tools/bin/spirv-val ]; then
  command -v spirv-val >/dev/null || wanted+=(spirv-tools)
  compgen -G '/usr/share/vulkan/icd.d/lvp_icd*' >/dev/null || wanted+=(mesa-vulkan-drivers)
fi
[ -x .tools/bin/glslang ] || command -v glslang >/dev/null || wanted+=(glslang-tools)
command -v spirv-cross >/dev/null || wanted+=(spirv-cross)
command -v cmake >/dev/null || wanted+=(cmake)
command -v c++ >/dev/null || wanted+=(g++)
command -v npm >/dev/null || wanted+=(npm)
compgen -G '/usr/lib/*/libvulkan.so.1' >/dev/null || wanted+=(libvulkan1)
compgen -G '/usr/lib/*/libEGL_mesa.so.0' >/dev/null || wanted+=(libegl1 libgl1-mesa-dri)
compgen -G '/usr/lib/*/libGL.so.1' >/dev/null || wanted+=(libgl1)

if [ ${#wanted[@]} -eq 0 ]; then
  :
elif [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${wanted[@]}"
else
  echo "Some tests will be skipped. On Debian or Ubuntu: sudo apt-get install ${wanted[*]}" >&2
fi

# `webgpu` is Dawn, with the Tint that Chrome ships.
packages="webgpu@0.6.2 typescript@5.9 @webgpu/types@0.1 @jridgewell/trace-mapping@0.3 esbuild@0.25"
if command -v npm >/dev/null && [ "$(cat .tools/npm-packages 2>/dev/null)" != "$packages" ]; then
  # shellcheck disable=SC2086
  npm install --silent --no-save --no-package-lock --prefix .tools $packages
  echo "$packages" >.tools/npm-packages
fi
