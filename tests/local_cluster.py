"""A real Ray cluster on this machine, which speaks only over loopback. Each node is a process."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from tempfile import TemporaryDirectory

import psutil

QUIET = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # Loopback only, on every system.
    "RAY_AUTH_MODE": "token",
    "RAY_AUTH_TOKEN": os.urandom(16).hex(),
}
"""The environment of the nodes, and of whatever connects to them."""
_SOON_MISSED = {"health_check_initial_delay_ms": 0, "health_check_period_ms": 300}


class LocalCluster:
    """Its head does no work."""

    def __enter__(self):
        self._folder, self.nodes, self.address = TemporaryDirectory(prefix="ray"), [], None
        self.add_node(cpus=0)
        return self

    def __exit__(self, *_):
        for node in self.nodes[::-1]:
            self.kill(node)
        self._folder.cleanup()

    def add_node(self, cpus=1, gpus=0, env=None, prefix=()):
        options = {"num_cpus": cpus, "num_gpus": gpus, "gcs_address": self.address}
        options["temp_dir"] = self._folder.name
        node = subprocess.Popen(
            [*prefix, sys.executable, __file__, json.dumps(options)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | QUIET | {"TMPDIR": self._folder.name} | (env or {}),
            cwd=self._folder.name,
            start_new_session=True,
        )
        self.nodes.append(node)
        self.address = node.stdout.readline().strip()
        assert self.address.startswith("127.0.0.1:"), "the node did not start on loopback"
        return node

    def kill(self, node):
        """With all its processes and without warning, as when a machine loses its power."""
        self.nodes.remove(node)
        top = psutil.Process(node.pid)
        for process in [top, *top.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        node.communicate()


def _serve(options):
    """Until stdin closes."""
    import ray
    from ray._private.node import Node
    from ray._private.parameter import RayParams

    class Silent(Node):
        def start_api_server(self, **_):
            """With the dashboard and usage reports off, that server would still ask the clouds'
            metadata addresses where it is."""

    assert hasattr(Node, "start_api_server"), f"read what Ray {ray.__version__} starts"
    is_head = not options["gcs_address"]
    parameters = RayParams(
        **options,
        node_ip_address="127.0.0.1",
        object_store_memory=100 << 20,
        include_dashboard=False,
        include_log_monitor=False,
        no_monitor=True,
        min_worker_port=0,
        max_worker_port=0,
        dashboard_agent_listen_port=0,
        _system_config=_SOON_MISSED if is_head else {},
    )
    node = Silent(parameters, head=is_head)
    ray._private.services.wait_for_node(node.gcs_address, node.plasma_store_socket_name)
    print(node.gcs_address, flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    _serve(json.loads(sys.argv[1]))
