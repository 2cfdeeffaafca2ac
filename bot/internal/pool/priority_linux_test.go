package pool

import (
	"context"
	"errors"
	"runtime"
	"syscall"
	"testing"
)

func TestABackgroundWorkerHasItsOwnProcessorAndOnlySoManyKeepFullPriority(t *testing.T) {
	threadNiceness := func(context.Context) (int, error) {
		priority, err := syscall.Getpriority(syscall.PRIO_PROCESS, syscall.Gettid())
		return 20 - priority, err
	}
	usual, _ := threadNiceness(t.Context())
	p := New(Limits{Workers: 2, Waiting: 2, WaitingPerOwner: 1, Background: true, FullPriority: 1})
	both, err := Do(t.Context(), p, "ann", func(ctx context.Context) ([2]int, error) {
		first, firstErr := threadNiceness(ctx)
		second, err := Do(ctx, p, "bob", threadNiceness)
		return [2]int{first, second}, errors.Join(firstErr, err)
	})
	if want := [2]int{usual, max(usual, niceness)}; both != want || err != nil {
		t.Errorf("the niceness of two workers is %v (%v), want %v", both, err, want)
	}
	if runtime.GOMAXPROCS(0) <= Cores() {
		t.Error("the worker took a processor from the rest")
	}
}
