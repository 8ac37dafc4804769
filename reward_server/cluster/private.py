"""The only node of a private cluster. Unlike `ray start`, it takes no fixed port that a trainer's Ray may want."""

import signal
import sys
from pathlib import Path

import ray

from reward_server.cluster.environment import OBJECT_STORE_BYTES
from reward_server.cluster.node import ADDRESS_FILE, STARTED


def main(host: str, folder: str, cpus: str) -> None:
    ray.init(
        "local",
        num_cpus=int(cpus),
        num_gpus=0,
        object_store_memory=OBJECT_STORE_BYTES,
        include_dashboard=False,
        log_to_driver=False,
        _node_ip_address=host,
        _temp_dir=folder,
    )
    Path(folder, ADDRESS_FILE).write_text(ray.get_runtime_context().gcs_address)
    print(STARTED, flush=True)
    while True:
        signal.pause()


if __name__ == "__main__":
    main(*sys.argv[1:])
