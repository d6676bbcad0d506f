"""Vulkan's validation layer, which judges what the driver is given."""

import os
import re
import threading
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory

import pytest

MARK = "that is all\n"
NOT_OURS = (
    "unknown VkStructureType",  # A layer that is older than the driver lacks some of its features.
    "VUID-StandaloneSpirv-None-10684",  # naga gives a stride even to arrays in workgroup memory.
)


@contextmanager
def validated():
    """Workers that start meanwhile run under it. Gives a function that takes their new errors.

    They log to a pipe, since each worker would empty a file.
    """
    lines = SimpleQueue()

    def errors():
        os.write(pipe, f"\n{MARK}".encode())
        found = re.split("(?=Validation Error)", "".join(iter(lines.get, MARK)))[1:]
        return [each for each in found if not any(sign in each for sign in NOT_OURS)]

    def listen():
        with log.open() as stream:
            for line in stream:
                lines.put(line)

    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        os.mkfifo(log := Path(folder, "log"))
        pipe = os.open(log, os.O_RDWR)
        threading.Thread(target=listen, daemon=True).start()
        Path(folder, "vk_layer_settings.txt").write_text(
            "khronos_validation.debug_action = VK_DBG_LAYER_ACTION_LOG_MSG\n"
            "khronos_validation.report_flags = error\n"
            "khronos_validation.duplicate_message_limit = 1000000\n"
            f"khronos_validation.log_filename = {log}\n"
        )
        patch.setenv("VK_LAYER_SETTINGS_PATH", folder)
        patch.setenv("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation")
        yield errors
        os.close(pipe)
