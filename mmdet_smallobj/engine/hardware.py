"""Choosing precision, batch size, workers and cache from the machine."""

import ctypes
import os
import platform
from pathlib import Path

import psutil
import torch

_MAX_CACHE_MB = 8192
# Activations of one YOLOv5l image at 640 px take about 1 GB in float32; others scale from that.
_BYTES_PER_ACTIVATION = 14


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, _count("SLURM_CPUS_PER_TASK", cores or 1) // _count("LOCAL_WORLD_SIZE"))


def _count(variable: str, default: int = 1) -> int:
    return int(os.environ.get(variable, default))


def total_memory() -> int:
    """This process's share of the machine's memory, or of its container's."""
    limit = Path("/sys/fs/cgroup/memory.max")
    text = limit.read_text().strip() if limit.exists() else ""
    total = psutil.virtual_memory().total
    processes = _count("LOCAL_WORLD_SIZE") * _count("SLURM_NTASKS_PER_NODE")
    return (min(total, int(text)) if text.isdigit() else total) // processes


def fastest_precision() -> str:
    if torch.cuda.is_available():
        return "bfloat16" if torch.cuda.get_device_capability()[0] >= 8 else "float16"
    # Without these instructions, bfloat16 is emulated and slower than float32.
    native = getattr(torch.cpu, "_is_avx512_bf16_supported", bool)()
    return "bfloat16" if native else "float32"


def choose_batch_size(activations_per_image: int) -> int:
    """A CPU gains nothing above 8, and learns more from more steps. Memory may allow fewer."""
    if torch.cuda.is_available():
        wanted, memory = 16, torch.cuda.get_device_properties(0).total_memory * 0.8
    else:
        wanted, memory = 8, total_memory() * 0.5
    fitting = int(memory // (activations_per_image * _BYTES_PER_ACTIVATION))
    return next((size for size in (16, 8, 4) if size <= min(wanted, fitting)), 2)


def choose_workers() -> int:
    """On a CPU a sample costs a twentieth of its step, so workers pay only beside many cores."""
    cores = usable_cores()
    return min(8, cores - 1) if torch.cuda.is_available() else min(4, cores // 8)


def choose_cache_mb(workers: int) -> int:
    """For each process that loads images."""
    return min(_MAX_CACHE_MB, total_memory() // 4 // 2**20) // max(workers, 1)


def keep_freed_memory() -> None:
    """glibc returns each large tensor to the kernel, which then zeroes it again for the next."""
    if platform.libc_ver()[0] == "glibc":
        m_trim_threshold, m_mmap_max = -1, -4
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(m_mmap_max, 0)
        mallopt(m_trim_threshold, 2**31 - 1)
