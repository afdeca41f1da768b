"""The machine under the benchmark: its description, its cores and its open-file limit."""

import ctypes
import os
import platform
import re
import resource
import time
from contextlib import suppress
from pathlib import Path

import psutil  # type: ignore[import-untyped]

_FILES_WANTED = 100_000
_CPU_CLOCK_OF = getattr(ctypes.CDLL(None), "clock_getcpuclockid", None)  # macOS has none


def hardware() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError):
        if named := re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text()):
            processor = named[1]
    return (
        f"{processor}, {os.cpu_count()} cores, {psutil.virtual_memory().total / 2**30:.0f} GiB, "
        f"{platform.system()} {platform.release()}, Python {platform.python_version()}, "
        f"load average {os.getloadavg()[0]:.1f} at the start"
    )


def raise_file_limit() -> int:
    """Returns the new limit, which child processes inherit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for limit in (_FILES_WANTED, hard, 10_240):  # macOS reports no hard limit, yet has one
        if soft < limit <= _FILES_WANTED:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                soft = limit
    return soft


def set_a_core_aside() -> int | None:
    """Keeps this process and its children off one core, and returns that core."""
    if not hasattr(os, "sched_getaffinity") or len(os.sched_getaffinity(0)) < 2:
        return None
    *others, last = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, others)
    return last


def cpu_seconds(process: psutil.Process) -> float:
    """From the process's own clock where there is one: psutil counts in steps of 10 ms."""
    clock = ctypes.c_int()
    if _CPU_CLOCK_OF and _CPU_CLOCK_OF(process.pid, ctypes.byref(clock)) == 0:
        return time.clock_gettime(clock.value)
    times = process.cpu_times()
    return float(times.user + times.system)
