package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// collectLate puts off the first garbage collection until the heap has 144 MB, which most runs
// never reach. Nearly all that a run allocates early on is the model, and lives to the end.
func collectLate() {
	if os.Getenv("GOGC") != "" {
		return
	}
	// The first goal is 4 MB times the percentage. The cleanup runs after the first collection.
	usual := debug.SetGCPercent(3600)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
