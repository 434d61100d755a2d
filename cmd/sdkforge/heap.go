package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// A run that makes SDKs has three phases: it loads the schema, plans the SDKs and prints them. Most of what the first
// two allocate is in use until the end, and hardly anything that the third does. The collector cannot know that, and
// would mark the same model again and again, so the command tells it when to run, unless GOGC is set.
const (
	// smallHeap is the size below which a collection costs more time than the memory is worth. Most runs stay there.
	smallHeap = 128 << 20
	// The heap may grow by these percentages before the next collection.
	usualGrowth, planningGrowth, printingGrowth = 100, 200, 50
)

// firstCollection puts the collector back to its usual pace, if it runs before the command asks it to.
var firstCollection runtime.Cleanup

// collectLate puts off the first collection until the heap is well past [smallHeap].
func collectLate() {
	if os.Getenv("GOGC") == "" {
		// The first goal is 4 MB times the percentage.
		debug.SetGCPercent(100 * (smallHeap + smallHeap/4) / (4 << 20))
		firstCollection = runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usualGrowth)
	}
}

// endPhase frees what a phase has left behind, for the next one to use, and lets the heap grow by a percentage from there.
func endPhase(growth int) {
	var stats runtime.MemStats
	if runtime.ReadMemStats(&stats); stats.HeapAlloc > smallHeap && os.Getenv("GOGC") == "" {
		firstCollection.Stop()
		runtime.GC()
		debug.SetGCPercent(growth)
	}
}
