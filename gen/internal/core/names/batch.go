package names

// A Batch collects claims that are to be settled together, each with the place where its name goes.
// Settled one by one, an invented name could take the name that a later claim wants. The zero value is empty.
type Batch struct {
	// Claims may be changed until they are settled.
	Claims []Claim

	into []*string
}

// Add adds a claim, whose name [Batch.Settle] stores in *into.
func (b *Batch) Add(into *string, c Claim) {
	b.Claims, b.into = append(b.Claims, c), append(b.into, into)
}

// Settle names everything in the batch, and empties it.
func (b *Batch) Settle(scope *Scope) {
	scope.Settle(b.Claims)
	for i, into := range b.into {
		*into = b.Claims[i].Name
	}
	b.Claims, b.into = b.Claims[:0], b.into[:0]
}
