package main

import (
	"bytes"
	"runtime"
	"syscall"

	"github.com/sdkforge/sdkforge/schema/input"
)

// hugeRoom holds all but the very largest runs. It is address space, of which only what a run touches becomes memory.
const hugeRoom = 512 << 20

// useHugePages saves most of a run's page faults, on a system that gives huge pages only to those who ask.
// Go's runtime does not ask, but it uses the room of a dead object again, and the kernel keeps the advice.
func useHugePages() {
	if mode, _ := input.Settings.ReadFile("/sys/kernel/mm/transparent_hugepage/enabled"); !bytes.Contains(mode, []byte("[madvise]")) {
		return
	}
	// Under a limit on address space, the runtime would end the process where this call only fails.
	trial, err := syscall.Mmap(-1, 0, 2*hugeRoom, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON)
	if err != nil || syscall.Munmap(trial) != nil {
		return
	}
	_ = syscall.Madvise(make([]byte, hugeRoom), syscall.MADV_HUGEPAGE) // Without them a run is only slower.
	runtime.GC()
}
