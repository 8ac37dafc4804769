"""The kernel settings that keep bubblewrap from making its namespaces."""

from pathlib import Path

SYSCTLS = Path("/proc/sys")
# Each name's value that blocks, and one that allows.
_BLOCKERS = {
    "kernel.apparmor_restrict_unprivileged_userns": ("1", "0"),
    "kernel.unprivileged_userns_clone": ("0", "1"),
    **{f"user.max_{kind}_namespaces": ("0", "15000") for kind in ("user", "mnt", "pid", "net", "ipc", "uts")},
}


def sysctl_remedy() -> str:
    """The command that lifts each one that blocks here, or nothing. A container sees its host's `kernel.` settings."""
    needed = []
    for name, (blocks, allows) in _BLOCKERS.items():
        try:
            if SYSCTLS.joinpath(*name.split(".")).read_text().strip() != blocks:
                continue
        except FileNotFoundError:  # This kernel has no such switch.
            continue
        except PermissionError:  # It has, and shows it only to root.
            pass
        needed.append(f"{name}={allows}")
    if not needed:
        return ""
    return f"run `sudo sysctl -w {' '.join(needed)}` on the host, not in a container (/etc/sysctl.d makes it last)"
