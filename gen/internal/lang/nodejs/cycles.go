package nodejs

import "github.com/sdkforge/sdkforge/schema"

// cyclicOutputs returns outputs without which no resource leads back to itself.
//
// To work out pulumi.Output<R>, TypeScript needs the type of each of R's properties, and fails if
// one of those needs the first. These outputs are declared without lifted properties, which ends that.
func cyclicOutputs(pkg *schema.Package) map[*schema.Property]bool {
	search := cycleSearch{open: map[*schema.Resource]bool{}, found: map[*schema.Property]bool{}}
	for _, r := range pkg.Resources {
		search.resource(r)
	}
	return search.found
}

type cycleSearch struct {
	// open has every resource that was met, and is true for those on the current path.
	open  map[*schema.Resource]bool
	found map[*schema.Property]bool
}

func (s *cycleSearch) resource(r *schema.Resource) {
	if _, met := s.open[r]; met {
		return
	}
	s.open[r] = true
	for _, p := range r.Outputs {
		s.output(p, p.Type)
	}
	s.open[r] = false
}

func (s *cycleSearch) output(p *schema.Property, t *schema.Type) {
	switch {
	case t.Kind == schema.KindUnion:
		for _, member := range t.Union.Members {
			s.output(p, member)
		}
	case t.Kind != schema.KindResource:
	case s.open[t.Resource]:
		s.found[p] = true
	default:
		s.resource(t.Resource)
	}
}
