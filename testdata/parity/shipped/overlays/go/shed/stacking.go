package shed

import "example.com/yard/pallets/v2"

// StackAll returns how many crates fit.
func StackAll(crates []*Crate, on pallets.Pallet) int { return min(len(crates), on.Height) }
