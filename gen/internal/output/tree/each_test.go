package tree

import (
	"errors"
	"runtime"
	"sync/atomic"
	"testing"
)

func TestEachVisitsEveryNumberOnce(t *testing.T) {
	for _, n := range []int{0, 1, 4, 79, 80, 10_001} {
		visits := make([]atomic.Int32, n)
		must(t, each(t.Context(), n, func(_ *worker, i int) error {
			visits[i].Add(1)
			return nil
		}))
		for i := range visits {
			if got := visits[i].Load(); got != 1 {
				t.Fatalf("%d of %d was visited %d times", i, n, got)
			}
		}
	}
}

func TestEachStopsWithinARun(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	failure, last := errors.New("failure"), 0
	err := each(t.Context(), 1000, func(_ *worker, i int) error {
		if last = i; i == 3 {
			return failure
		}
		return nil
	})
	if !errors.Is(err, failure) || last != 3 {
		t.Errorf("got %v after number %d", err, last)
	}
}
