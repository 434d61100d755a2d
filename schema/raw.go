package schema

import "errors"

// FileText returns all of the file that p is in, as UTF-8. It is empty if the file could not be read.
func (p Pos) FileText() string {
	if p.src == nil {
		return ""
	}
	return p.src.text
}

// JSON returns the block as JSON, with the options of every language, known or not. It is empty for the zero value.
func (l Languages) JSON() []byte {
	if l.block == nil {
		return nil
	}
	return []byte(l.block.src.json[l.block.start:l.block.end])
}

// WithLanguage returns a copy of the package that has another "language" block, given as JSON, and no patches.
func (p *Package) WithLanguage(block []byte) (*Package, error) {
	src := &source{name: p.Pos.File(), text: string(block), json: string(block)}
	if value, err := newScanner(src.json, 0, len(block)).json.ReadValue(); err != nil || value.Kind() != '{' {
		return nil, errors.New(`a "language" block is a JSON object`)
	}
	pkg, err := load(p.source, p.options)
	if err != nil {
		return nil, err
	}
	pkg.Language = Languages{&languageBlock{src, 0, len(block)}}
	return pkg, nil
}
