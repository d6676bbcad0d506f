"""What runs inside the application: page.js and webgpu.js, or gpuprobe_hook.py.

A hook decides nothing. It numbers WebGPU's objects, tells the receiver of the calls that
watched.json lists, and keeps each encoder's calls on a tape. Before a submission that dispatches,
it waits for a Revision (revision.py), and submits that in the submission's place.
"""
