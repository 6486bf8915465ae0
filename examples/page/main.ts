import { bindings, code, entryPoints, glsl } from "./pinwheel.js";

type Draw = (view: ArrayBuffer) => void;
const canvas = document.querySelector("canvas")!;
const query = new URLSearchParams(location.search);

function withWebGpu(device: GPUDevice): Draw {
  const context = canvas.getContext("webgpu")!;
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format });
  const module = device.createShaderModule({ code });
  const pipeline = device.createRenderPipeline({
    layout: "auto",
    vertex: { module, entryPoint: entryPoints.vertex_main.name },
    fragment: { module, entryPoint: entryPoints.fragment_main.name, targets: [{ format }] },
  });
  const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
  const buffer = device.createBuffer({ size: bindings.view.minBindingSize, usage });
  const entries = [{ binding: bindings.view.binding, resource: { buffer } }];
  const group = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
  return (bytes) => {
    device.queue.writeBuffer(buffer, 0, bytes);
    const view = context.getCurrentTexture().createView();
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }],
    });
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    pass.draw(3);
    pass.end();
    device.queue.submit([encoder.finish()]);
  };
}

function withWebGl(): Draw {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false })!;
  const program = gl.createProgram();
  for (const stage of [glsl.vertex_main, glsl.fragment_main]) {
    const shader = gl.createShader(stage.stage === "vertex" ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER)!;
    gl.shaderSource(shader, stage.code);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);

  // The three duties that `hostDuties` lists.
  const [slot] = glsl.vertex_main.slots;
  gl.uniformBlockBinding(program, gl.getUniformBlockIndex(program, slot.name), slot.index);
  gl.frontFace(gl.CW);
  canvas.style.transform = "scaleY(-1)";

  gl.bindBufferBase(gl.UNIFORM_BUFFER, slot.index, gl.createBuffer());
  return (bytes) => {
    gl.bufferData(gl.UNIFORM_BUFFER, bytes, gl.DYNAMIC_DRAW);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
}

const adapter = query.has("webgl") ? null : await navigator.gpu?.requestAdapter();
const draw = adapter ? withWebGpu(await adapter.requestDevice()) : withWebGl();

function frame(milliseconds: number): void {
  const angle = Number(query.get("angle") ?? milliseconds / 2000);
  draw(bindings.view.encode({ tint: [1, 0.9, 0.6], angle })); // Both take the same bytes.
  if (!query.has("angle")) requestAnimationFrame(frame);
}
frame(0);
