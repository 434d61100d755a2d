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

// firstCollection sets the pace of the collector, if it runs before the command asks it to.
var firstCollection runtime.Cleanup

// collectLate puts off the first collection until the heap is well past [smallHeap] for each schema that the run holds.
// It then lets the heap grow by a percentage.
func collectLate(schemas, growth int) {
	if os.Getenv("GOGC") == "" {
		firstCollection.Stop()
		// The first goal is 4 MB times the percentage.
		debug.SetGCPercent(100 * schemas * (smallHeap + smallHeap/4) / (4 << 20))
		firstCollection = runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, growth)
	}
}

// beforeLoading prepares the heap for a run with one schema.
func beforeLoading() {
	if os.Getenv("GOGC") == "" {
		useHugePages()
	}
	collectLate(1, 100)
}

// beforeComparing makes room for a second schema.
func beforeComparing() { collectLate(2, 150) }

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
