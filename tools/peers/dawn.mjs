// Times Tint, in Dawn. For each line `[code, entryPoint]` it prints `time: ` and the milliseconds,
// or null if the shader is refused. The first such line says that the device is ready.
import { createInterface } from "node:readline";
import { create } from "webgpu";

// The package turns on checks of Tint's own work, which a browser does not run.
const debugging = "enable_tint_ir_validation_asserts,enable_spirv_validation";
globalThis.dawn = create([`disable-dawn-features=${debugging}`]); // It must outlive the device.
const adapter = await dawn.requestAdapter();
const device = await adapter.requestDevice({
  requiredFeatures: [...adapter.features],
  requiredLimits: Object.fromEntries(
    Object.keys(Object.getPrototypeOf(adapter.limits)).map((key) => [key, adapter.limits[key]]),
  ),
});

async function time(code, entryPoint) {
  device.pushErrorScope("validation");
  const start = performance.now();
  const module = device.createShaderModule({ code });
  if (entryPoint) device.createComputePipeline({ layout: "auto", compute: { module, entryPoint } });
  const taken = performance.now() - start;
  return (await device.popErrorScope()) ? null : taken;
}

console.log("time: 0");
for await (const request of createInterface({ input: process.stdin })) {
  console.log(`time: ${await time(...JSON.parse(request))}`);
}
process.exit();
