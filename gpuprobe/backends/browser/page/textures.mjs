// Textures, and their copies to and from buffers.

const drawing = (scalar, isDepth) => `
@group(0) @binding(0) var source: texture_2d_array<${scalar}>;

@vertex fn corner(@builtin(vertex_index) n: u32) -> @builtin(position) vec4f {
    return vec4f(f32(n & 1u) * 4.0 - 1.0, f32(n & 2u) * 2.0 - 1.0, 0.0, 1.0);
}

@fragment fn texel(@builtin(position) at: vec4f, @builtin(sample_index) n: u32)
    -> ${isDepth ? "@builtin(frag_depth) f32" : `@location(0) vec4<${scalar}>`} {
    return textureLoad(source, vec2u(at.xy), n, 0)${isDepth ? ".x" : ""};
}`;

/** Fails where the device does not allow this use of the format. */
export async function newTexture(device, wanted) {
  const isDrawn = wanted.format === "depth32float" || wanted.dimension === "multisampled-2d";
  let texture, invalid;
  device.pushErrorScope("validation");
  try {
    texture = new (isDrawn ? DrawnTexture : Texture)(device, wanted);
  } finally {
    invalid = device.popErrorScope();
  }
  if (await invalid) throw new Error((await invalid).message.split("\n")[0]);
  return texture;
}

class Texture {
  constructor(device, { dimension, format, levels, storage }, usage = GPUTextureUsage.COPY_DST) {
    const { COPY_SRC, TEXTURE_BINDING, STORAGE_BINDING } = GPUTextureUsage;
    const [layers, height, width] = levels[0];
    const sampleCount = dimension === "multisampled-2d" ? layers : 1;
    this.levels = levels;
    this.handle = device.createTexture({
      size: [width, height, layers / sampleCount],
      dimension: ["1d", "3d"].includes(dimension) ? dimension : "2d",
      format,
      mipLevelCount: levels.length,
      sampleCount,
      // Few formats allow storage, so it is asked for only where it is used.
      usage: usage | COPY_SRC | TEXTURE_BINDING | (storage ? STORAGE_BINDING : 0),
    });
    this.view = this.handle.createView({ dimension: dimension.replace("multisampled-", "") });
  }

  fill(encoder, buffer) {
    for (const [rows, level, size] of this.#copies(buffer)) {
      encoder.copyBufferToTexture(rows, level, size);
    }
  }

  copyTo(encoder, buffer) {
    for (const [rows, level, size] of this.#copies(buffer)) {
      encoder.copyTextureToBuffer(level, rows, size);
    }
  }

  destroy() {
    this.handle.destroy();
  }

  #copies(buffer) {
    return this.levels.map(([layers, height, width, offset, bytesPerRow], mipLevel) => [
      { buffer, offset, bytesPerRow, rowsPerImage: height },
      { texture: this.handle, mipLevel },
      [width, height, layers],
    ]);
  }
}

/** No copy may write a multisampled texture, or one of depth32float. So the copy goes to a plain
 * one with a layer for each sample, from which each level and layer is drawn. */
class DrawnTexture extends Texture {
  constructor(device, wanted) {
    super(device, wanted, GPUTextureUsage.RENDER_ATTACHMENT);
    const { format, levels } = wanted;
    const plain = { dimension: "2d-array", format: format.replace("depth32", "r32"), levels };
    this.device = device;
    this.isDepth = format.startsWith("depth");
    this.source = new Texture(device, plain);
    const scalar = { uint: "u32", sint: "i32" }[format.slice(-4)] ?? "f32";
    const module = device.createShaderModule({ code: drawing(scalar, this.isDepth) });
    const depth = { format, depthWriteEnabled: true, depthCompare: "always" };
    this.pipeline = device.createRenderPipeline({
      layout: "auto",
      vertex: { module },
      fragment: { module, targets: this.isDepth ? [] : [{ format }] },
      depthStencil: this.isDepth ? depth : undefined,
      multisample: { count: this.handle.sampleCount },
    });
  }

  fill(encoder, buffer) {
    this.source.fill(encoder, buffer);
    for (const baseMipLevel of this.levels.keys()) {
      for (let layer = 0; layer < this.handle.depthOrArrayLayers; layer++) {
        this.#draw(encoder, { baseMipLevel, mipLevelCount: 1, baseArrayLayer: layer });
      }
    }
  }

  destroy() {
    super.destroy();
    this.source.destroy();
  }

  #draw(encoder, part) {
    const view = this.handle.createView({ dimension: "2d", arrayLayerCount: 1, ...part });
    const resource = this.source.handle.createView({ dimension: "2d-array", ...part });
    const depth = { view, depthLoadOp: "clear", depthStoreOp: "store", depthClearValue: 0 };
    const pass = encoder.beginRenderPass({
      colorAttachments: this.isDepth ? [] : [{ view, loadOp: "clear", storeOp: "store" }],
      depthStencilAttachment: this.isDepth ? depth : undefined,
    });
    const [layout, entries] = [this.pipeline.getBindGroupLayout(0), [{ binding: 0, resource }]];
    pass.setPipeline(this.pipeline);
    pass.setBindGroup(0, this.device.createBindGroup({ layout, entries }));
    pass.draw(3);
    pass.end();
  }
}
