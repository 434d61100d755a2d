package main

import "runtime"

// addSpareProcessor tells the runtime of one processor more than there are workers. With none idle, it takes that of a worker
// which is in a system call and gives it to another thread, for every other file that is written. A lower limit that is set stays.
func addSpareProcessor() {
	if n := runtime.NumCPU(); runtime.GOMAXPROCS(0) == n {
		runtime.GOMAXPROCS(n + 1)
	}
}
