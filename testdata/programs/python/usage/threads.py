"""Threads that read a class for the first time all get the same one."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pulumi_shed as shed

THREADS = 8
start = threading.Barrier(THREADS)
sys.setswitchinterval(1e-6)


def read(_):
    start.wait()
    return shed.store.outputs.Lid, shed.store.LidArgs, shed.store.ShelfArgsDict, shed.store.Size, shed.store.Box


with ThreadPoolExecutor(THREADS) as pool:
    assert len(set(pool.map(read, range(THREADS)))) == 1
