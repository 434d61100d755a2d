package schema

import "slices"

// A passage is the text of one definition, or without a token that of another top-level key.
type passage struct {
	place
	text string
}

type place struct{ key, token string }

// passage reads a value, and keeps its text.
func (l *loader) passage(key, token string, read func()) {
	start := l.next()
	if read(); l.err == nil {
		l.pkg.passages = append(l.pkg.passages, passage{place{key, token}, l.src.json[start:l.offset()]})
	}
}

// looseKeys are the top-level keys that no definition depends on.
var looseKeys = keys{"version", "description", "displayName", "keywords"}

// EditedSince returns the tokens of the resources, functions and types that an earlier version of the package wrote
// in another way, or for which its keep file had other entries. It includes those that only one of the versions has.
// ok is false if something else differs that a definition may depend on, such as an option or a referenced package.
func (p *Package) EditedSince(earlier *Package) (tokens []string, ok bool) {
	if len(p.Errors)+len(earlier.Errors) > 0 || p.Installed != earlier.Installed || !hasSameImports(p, earlier, map[*Package]bool{}) {
		return nil, false
	}
	texts := make(map[place]string, len(earlier.passages))
	for _, old := range earlier.passages {
		texts[old.place] = old.text
	}
	for _, now := range p.passages {
		if texts[now.place] == now.text {
			delete(texts, now.place)
		} else {
			texts[now.place] = now.text
		}
	}
	for edited := range texts {
		if edited.token != "" {
			tokens = append(tokens, edited.token)
		} else if !slices.Contains(looseKeys, edited.key) {
			return nil, false
		}
	}
	versions := map[Kept]int{}
	for i, pkg := range []*Package{p, earlier} {
		for _, entry := range pkg.Kept() {
			entry.Pos = Pos{}
			versions[entry] |= 1 << i
		}
	}
	for entry, in := range versions {
		if in != 0b11 {
			tokens = append(tokens, entry.Token)
		}
	}
	slices.Sort(tokens)
	return slices.Compact(tokens), true
}

func hasSameImports(a, b *Package, seen map[*Package]bool) bool {
	if seen[a] {
		return true
	}
	seen[a] = true
	return slices.EqualFunc(a.Imports, b.Imports, func(x, y *Package) bool {
		return x.Version == y.Version && x.Installed == y.Installed && slices.Equal(x.passages, y.passages) && hasSameImports(x, y, seen)
	})
}
