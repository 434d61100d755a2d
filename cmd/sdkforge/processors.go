package main

import "runtime"

// addSpareProcessor leaves the runtime one idle processor while the workers write files. Without one, it hands the
// processor of a worker that is in a system call to another thread, over and over. A limit below the number of cores stays.
func addSpareProcessor() {
	if n := runtime.NumCPU(); runtime.GOMAXPROCS(0) == n {
		runtime.GOMAXPROCS(n + 1)
	}
}
