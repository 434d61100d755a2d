package review

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/gen/review/internal/find"
	"github.com/sdkforge/sdkforge/schema"
)

// A variant is the pair of schemas that some languages are generated from. A language with a patch has its own.
type variant struct{ before, after *schema.Package }

func (s *sdks) variantOf(l find.Language) variant {
	return variant{s.before.Package.For(l.Name), s.after.Package.For(l.Name)}
}

// variants returns those of the chosen languages. The schemas as they are written come first, so that they give the lines.
func (s *sdks) variants() []variant {
	var variants []variant
	for _, l := range s.languages {
		switch v := s.variantOf(l); {
		case slices.Contains(variants, v):
		case v == variant{s.before.Package, s.after.Package}:
			variants = slices.Insert(variants, 0, v)
		default:
			variants = append(variants, v)
		}
	}
	return variants
}

// compare compares each variant in its own languages, and joins the findings that have one id.
func (s *sdks) compare() find.Result {
	var all find.Result
	byID := map[string]*find.Finding{}
	s.differing = map[string]bool{}
	for _, v := range s.variants() {
		found := find.Compare(find.Input{
			Old: v.before, New: v.after, OldOptions: s.before.Options, NewOptions: s.after.Options, Languages: s.languagesOf(v),
			Stirred: s.stirred, IsSettled: s.isSettled,
		})
		for _, token := range found.Differing {
			s.differing[token] = true
		}
		all.Descriptions, all.Details, all.Judges = max(all.Descriptions, found.Descriptions), max(all.Details, found.Details), found.Judges
		for _, f := range found.Findings {
			first := byID[f.ID]
			if first == nil {
				byID[f.ID], all.Findings = f, append(all.Findings, f)
				continue
			}
			first.Deployed = max(first.Deployed, f.Deployed)
			first.OtherIDs, first.FormerIDs = slices.Concat(first.OtherIDs, f.OtherIDs), slices.Concat(first.FormerIDs, f.FormerIDs)
			first.Keeps = append(first.Keeps, f.Keeps...)
			for i, l := range s.languages {
				if s.variantOf(l) == v {
					first.Effects[i] = f.Effects[i]
				}
			}
		}
	}
	find.Sort(all.Findings)
	return all
}

// languagesOf returns every chosen language, with surfaces only for those of one variant.
func (s *sdks) languagesOf(v variant) []find.Language {
	list := slices.Clone(s.languages)
	for i, l := range list {
		if s.variantOf(l) != v {
			list[i] = find.Language{Language: l.Language}
			continue
		}
		list[i].Rebuild = func(block []byte, minPulumi string) *plan.SDK {
			opts := s.after.Options
			opts.Languages, opts.Only, opts.MinPulumi = []string{l.Name}, nil, minPulumi
			pkg, err := v.after.WithLanguage(block)
			if err != nil {
				return nil
			}
			p, err := plan.Build(pkg, opts)
			if err != nil {
				return nil
			}
			return &p.SDKs[0]
		}
	}
	return list
}
