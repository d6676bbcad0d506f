"""A plan's buffers and textures on the device, behind one face."""

from functools import cached_property
from typing import Any

import numpy as np

from gpuprobe.backends.wgpu.device import Device
from gpuprobe.model.plan import Array, Buffer, Texture

_ROW_ALIGNMENT = 256


class BufferMemory:
    def __init__(self, device: Device, resource: Buffer) -> None:
        self.device = device
        self.resource = resource
        self.handle = self.bindable = device.buffer(resource.size, resource.data)
        self.size: int = self.handle.size

    def laid_out(self, content: Array) -> Array:
        """Content as it lies in the buffer that `contents` gives."""
        return content

    def fill(self, encoder: Any, source: Any) -> None:
        encoder.copy_buffer_to_buffer(source, 0, self.handle, 0, self.size)

    def restore(self, encoder: Any) -> None:
        if self.resource.data is None:
            encoder.clear_buffer(self.handle)
        else:
            self.fill(encoder, self._pristine)

    def contents(self, encoder: Any) -> Any:
        """A buffer with the resource's bytes."""
        return self.handle

    def read(self, size: int | None = None) -> Array:
        return self.device.read(self.handle, self.resource.size if size is None else size)

    @cached_property
    def _pristine(self) -> Any:
        return self.device.buffer(self.size, self.resource.data)


class TextureMemory:
    """As BufferMemory. Textures are copied to and from buffers, whose rows must be padded."""

    def __init__(self, device: Device, resource: Texture, storage: bool) -> None:
        self.device = device
        self.resource = resource
        self._row = resource.width * resource.texel_bytes
        self._pitch = self._row + -self._row % _ROW_ALIGNMENT
        self._extent = (resource.width, resource.height, 1)
        self.size = self._pitch * resource.height
        # Few formats allow storage, so it is asked for only where it is used.
        usage = "TEXTURE_BINDING|COPY_SRC|COPY_DST" + ("|STORAGE_BINDING" if storage else "")
        self.handle = device.handle.create_texture(
            size=self._extent, format=resource.format, usage=usage
        )
        self.bindable = self.handle.create_view()
        if resource.data is not None:
            with device.commands() as encoder:
                self.restore(encoder)

    def laid_out(self, content: Array) -> Array:
        rows = np.ascontiguousarray(content).reshape(-1).view("u1").reshape(-1, self._row)
        return np.pad(rows, [(0, 0), (0, self._pitch - self._row)])

    def fill(self, encoder: Any, source: Any) -> None:
        rows = {"buffer": source, "bytes_per_row": self._pitch}
        encoder.copy_buffer_to_texture(rows, {"texture": self.handle}, self._extent)

    def restore(self, encoder: Any) -> None:
        self.fill(encoder, self._pristine)

    def contents(self, encoder: Any) -> Any:
        rows = {"buffer": self._staging, "bytes_per_row": self._pitch}
        encoder.copy_texture_to_buffer({"texture": self.handle}, rows, self._extent)
        return self._staging

    def read(self, size: int | None = None) -> Array:
        with self.device.commands() as encoder:
            self.contents(encoder)
        rows = self.device.read(self._staging).reshape(-1, self._pitch)
        return rows[:, : self._row].reshape(-1)[:size]

    @cached_property
    def _staging(self) -> Any:
        return self.device.buffer(self.size)

    @cached_property
    def _pristine(self) -> Any:
        data = self.resource.data
        return self.device.buffer(self.size, None if data is None else self.laid_out(data))


Memory = BufferMemory | TextureMemory
