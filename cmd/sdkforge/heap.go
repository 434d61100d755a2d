package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// A run that makes SDKs loads the schema, plans the SDKs and prints them. Two thirds of what the first two phases
// allocate is in use until the end, and the third allocates little. The collector cannot know that, and would
// mark the same model again and again, so the command tells it when to run, unless GOGC is set.

// smallHeap is the size below which a collection costs more time than the memory is worth. Most runs stay there.
const smallHeap = 128 << 20

// firstCollection puts the collector back to its usual pace, if it runs before the command asks it to.
var firstCollection runtime.Cleanup

// collectLate puts off the first collection until the heap is well past [smallHeap].
func collectLate() {
	if os.Getenv("GOGC") == "" {
		// The first goal is 4 MB times the percentage.
		usual := debug.SetGCPercent(100 * (smallHeap + smallHeap/4) / (4 << 20))
		firstCollection = runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
	}
}

// beforePlanning frees what loading has left, and makes room for surfaces that are larger than the model.
func beforePlanning() { endPhase(200) }

// beforePrinting frees what planning has left.
func beforePrinting() { endPhase(50) }

// endPhase collects a heap that is not small, and then lets it grow by a percentage.
func endPhase(growth int) {
	var stats runtime.MemStats
	if runtime.ReadMemStats(&stats); stats.HeapAlloc > smallHeap && os.Getenv("GOGC") == "" {
		firstCollection.Stop()
		runtime.GC()
		debug.SetGCPercent(growth)
	}
}
