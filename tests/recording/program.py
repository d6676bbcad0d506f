"""A wgpu-py program with the kernels of site/main.js. It saves its results where it is told."""

import json
import re
import sys
from pathlib import Path

import numpy as np
import wgpu

FEATURES = ["timestamp-query", "immediates"]
device = wgpu.gpu.request_adapter_sync().request_device_sync(
    required_features=FEATURES, required_limits={"max-immediate-size": 16}
)
queue = device.queue


def kernel(name):
    """The page's own, so that both are held to one account of what they do."""
    text = (Path(__file__).parent / "site/main.js").read_text()
    return next(each for each in re.findall("`(.*?)`", text, re.S) if f"fn {name}(" in each)


def filled(words, usage="STORAGE|COPY_SRC|COPY_DST"):
    return device.create_buffer_with_data(data=np.array(words, "u4"), usage=usage)


def pipeline_of(code, layout="auto"):
    module = device.create_shader_module(code=code)
    return device.create_compute_pipeline(
        layout=layout, compute=wgpu.ProgrammableStage(module=module)
    )


def tripling(name):
    return pipeline_of(f"""
        @group(0) @binding(0) var<storage, read_write> words: array<u32>;
        @compute @workgroup_size(4) fn {name}(@builtin(local_invocation_index) at: u32) {{
            words[at] = 3 * words[at] + 1;
        }}""")


def group_of(pipeline, *resources):
    entries = ({"binding": at, "resource": each} for at, each in enumerate(resources))
    return device.create_bind_group(layout=pipeline.get_bind_group_layout(0), entries=entries)


def begun(encoder, pipeline, *group, **options):
    compute = encoder.begin_compute_pass(**options)
    compute.set_pipeline(pipeline=pipeline)
    compute.set_bind_group(0, *group)
    return compute


def encoded(pipeline, group, times=1, encoder=None):
    encoder = encoder or device.create_command_encoder()
    compute = begun(encoder, pipeline, group)
    for _ in range(times):
        compute.dispatch_workgroups(np.int64(1))
    compute.end()
    return encoder.finish()


def read(buffer):
    return queue.read_buffer(buffer).cast("I").tolist()


def overrides():
    module = device.create_shader_module(code=kernel("scale"))
    compute = {"module": module, "entry_point": "scale", "constants": {"factor": 5, 7: True}}
    promise = device.create_compute_pipeline_async(label="../up", layout="auto", compute=compute)
    pipeline = promise.sync_wait()
    given, made = filled(range(1, 5), "STORAGE"), filled([0] * 4)
    queue.submit([encoded(pipeline, group_of(pipeline, wgpu.BufferBinding(buffer=given), made))])
    given.destroy()
    return [given.usage, read(made)]


def dynamic():
    entries = [
        {
            "binding": at,
            "visibility": "COMPUTE",
            "buffer": {"type": kind, "has_dynamic_offset": True},
        }
        for at, kind in [(2, "storage"), (0, "storage"), (1, "uniform")]
    ]
    layout = device.create_bind_group_layout(entries=entries)
    pipeline = pipeline_of(
        kernel("dynamic"), device.create_pipeline_layout(bind_group_layouts=[layout])
    )
    arena, unused = filled(range(256)), filled(range(4), "UNIFORM")
    ranges = [{"buffer": arena, "offset": 256}, {"buffer": unused}, {"buffer": arena}]
    entries = [{"binding": at, "resource": {**each, "size": 16}} for at, each in enumerate(ranges)]
    group = device.create_bind_group(layout=layout, entries=entries)
    queries = device.create_query_set(type="timestamp", count=2)
    ends = {"query_set": queries, "beginning_of_pass_write_index": 0, "end_of_pass_write_index": 1}
    encoder = device.create_command_encoder()
    compute = begun(encoder, pipeline, group, [0, 0, 768], timestamp_writes=ends)
    compute.push_debug_group("both")
    compute.dispatch_workgroups(1)
    heap = np.array([9, 256, 0, 768, 9], "u4")
    compute.set_bind_group(0, group, heap, 1, 3)
    heap[:] = 0
    compute.dispatch_workgroups(1)
    compute.pop_debug_group()
    compute.end()
    stamps = device.create_buffer(size=16, usage="QUERY_RESOLVE|COPY_SRC")
    encoder.resolve_query_set(queries, 0, 2, stamps, 0)
    queue.submit([encoder.finish()])
    start, end = queue.read_buffer(stamps).cast("Q")
    return [0 < start < end, read(arena)[192:196]]


def indirect():
    deciding, marking = pipeline_of(kernel("decide")), pipeline_of(kernel("mark"))
    counts, marks = filled([0] * 4, "STORAGE|INDIRECT"), filled([10])
    encoder = device.create_command_encoder()
    compute = begun(encoder, marking, group_of(marking, marks))
    compute.dispatch_workgroups_indirect(counts, 4)
    compute.end()
    queue.submit([encoded(deciding, group_of(deciding, counts)), encoder.finish()])
    return read(marks)


def late():
    pipeline, words = tripling("late"), filled(range(4))
    group = group_of(pipeline, words)
    first, _, second, third = [encoded(pipeline, group, times) for times in (1, 5, 1, 1)]
    queue.submit([second])
    queue.write_buffer(words, 0, np.array([100], "u4"))
    queue.submit([first])
    clearing = device.create_command_encoder()
    clearing.clear_buffer(words, 4, 4)
    queue.submit([clearing.finish(), third])
    return read(words)


def textures():
    usage, kind = "TEXTURE_BINDING|COPY_DST|RENDER_ATTACHMENT", {"format": "rgba8unorm"}
    source = device.create_texture(size=(6, 4, 3), mip_level_count=3, usage=usage, **kind)
    destination = {"texture": source, "mip_level": 1, "origin": (0, 0, 2)}
    queue.write_texture(destination, bytes(range(24)), {"bytes_per_row": 12}, (3, 2, 1))
    target = device.create_texture(size=(3, 2, 1), usage="STORAGE_BINDING", **kind)
    pipeline = pipeline_of(kernel("shift"))
    part = {"dimension": "2d", "base_mip_level": 1, "base_array_layer": 2}
    sampler = device.create_sampler(address_mode_u="repeat")
    group = group_of(pipeline, source.create_view(**part), sampler, target)
    queue.submit([encoded(pipeline, group)])
    encoder, view = device.create_command_encoder(), source.create_view(**part, mip_level_count=1)
    attachment = {
        "view": view,
        "load_op": "clear",
        "store_op": "store",
        "clear_value": [1, 0, 1, 0],
    }
    encoder.begin_render_pass(color_attachments=[attachment]).end()
    attachment["clear_value"][1] = 1
    queue.submit([encoded(pipeline, group, encoder=encoder)])
    return [source.usage, target.usage]


def depth():
    usage, kind = "TEXTURE_BINDING|RENDER_ATTACHMENT", "depth24plus-stencil8"
    texture = device.create_texture(size=(3, 2, 1), format=kind, usage=usage)
    attachment = {
        "view": texture.create_view(),
        "depth_clear_value": 0.25,
        "stencil_clear_value": 7,
    }
    for aspect in "depth", "stencil":
        attachment |= {f"{aspect}_load_op": "clear", f"{aspect}_store_op": "store"}
    encoder = device.create_command_encoder()
    encoder.begin_render_pass(color_attachments=[], depth_stencil_attachment=attachment).end()
    aspects = {"depth-only": "depth24plus", "stencil-only": "stencil8"}
    views = [texture.create_view(aspect=each, format=aspects[each]) for each in aspects]
    pipeline, total = pipeline_of(kernel("deep")), filled([0])
    queue.submit([encoded(pipeline, group_of(pipeline, *views, total), encoder=encoder)])
    return read(total)


def many():
    pipeline, words = tripling("many"), filled(range(4))
    group = group_of(pipeline, words)
    for _ in range(10):
        queue.submit([encoded(pipeline, group, 100)])
    return read(words)


def immediates():
    entry = {"binding": 0, "visibility": "COMPUTE", "buffer": {"type": "storage"}}
    layouts = [device.create_bind_group_layout(entries=[entry])]
    pipeline = pipeline_of(
        """var<immediate> pair: vec2u;
        @group(0) @binding(0) var<storage, read_write> product: u32;
        @compute @workgroup_size(1) fn pushed() { product += pair.x * pair.y; }""",
        device.create_pipeline_layout(bind_group_layouts=layouts, immediate_size=8),
    )
    encoder, product = device.create_command_encoder(), filled([0])
    compute = begun(encoder, pipeline, group_of(pipeline, product))
    compute.set_immediates(0, np.array([9, 2, 3], "u4"), 4, 8)
    compute.dispatch_workgroups(1)
    compute.set_immediates(4, np.array([50], "u4"), 0, 4)
    compute.dispatch_workgroups(1)
    compute.end()
    queue.submit([encoder.finish()])
    return read(product)


if __name__ == "__main__":
    cases = overrides, dynamic, indirect, late, textures, depth, many, immediates
    Path(sys.argv[1]).write_text(json.dumps({case.__name__: case() for case in cases}))
