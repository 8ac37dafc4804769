"""A further node on the head's own machine, started as `ray.cluster_utils` does it.

`ray start --address` needs multi-machine mode, in which Ray swaps a loopback address for a routable one.
"""

import signal
import sys
import time

from ray._private.node import Node
from ray._private.parameter import RayParams

from reward_server.cluster.environment import OBJECT_STORE_BYTES
from reward_server.cluster.node import STARTED


def main(head: str, host: str, folder: str, cpus: str) -> int:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    parameters = RayParams(
        gcs_address=head,
        node_ip_address=host,
        temp_dir=folder,
        num_cpus=int(cpus),
        num_gpus=0,
        object_store_memory=OBJECT_STORE_BYTES,
        node_manager_port=0,
        dashboard_agent_listen_port=0,
        min_worker_port=0,
        max_worker_port=0,
    )
    node = Node(parameters, head=False, shutdown_at_exit=True, spawn_reaper=True)
    print(STARTED, flush=True)
    while not node.dead_processes():  # type: ignore[no-untyped-call]
        time.sleep(1)
    return 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
