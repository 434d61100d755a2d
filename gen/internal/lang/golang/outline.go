package golang

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/outline"
)

// Outline implements [backend.Outliner]. Go exports by a name's case, so no overlay is private.
func (s *surface) Outline(name string, source []byte, _ bool) *outline.Outline {
	if path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") ||
		slices.ContainsFunc(strings.Split(name, "/"), func(folder string) bool { return folder == "internal" || folder == "testdata" }) {
		return nil
	}
	source = bytes.ReplaceAll(source, []byte("\r\n"), []byte("\n"))
	o := &outliner{Outline: outline.Outline{Code: tokensOf(source)}}
	if dir := strings.TrimPrefix(path.Dir(name)+"/", s.catalog.folderOf(s.catalog.root)+"/"); dir != "" {
		o.prefix = strings.TrimSuffix(dir, "/") + "."
	}
	// A file with a syntax error still gives the declarations that could be read.
	file, _ := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			o.function(decl)
		case *ast.GenDecl:
			o.group(decl)
		}
	}
	return &o.Outline
}

// tokensOf spells the code without comments, and without the commas and semicolons that come and go with the layout.
func tokensOf(source []byte) string {
	var s scanner.Scanner
	var b strings.Builder
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		if kind != token.SEMICOLON && kind != token.COMMA {
			b.WriteString(kind.String() + text + " ")
		}
	}
	return b.String()
}

type outliner struct {
	outline.Outline
	prefix string
}

// add adds a declaration if each name on the way to it is exported.
func (o *outliner) add(head string, names ...string) {
	if !slices.ContainsFunc(names, func(name string) bool { return !token.IsExported(name) }) {
		o.Exports = append(o.Exports, outline.Export{Name: o.prefix + strings.Join(names, "."), Head: head})
	}
}

func (o *outliner) function(f *ast.FuncDecl) {
	// No caller depends on the names of parameters and results.
	for _, list := range []*ast.FieldList{f.Type.Params, f.Type.Results} {
		if list == nil {
			continue
		}
		var unnamed []*ast.Field
		for _, field := range list.List {
			unnamed = append(unnamed, slices.Repeat([]*ast.Field{{Type: field.Type}}, max(len(field.Names), 1))...)
		}
		list.List = unnamed
	}
	signature := f.Name.Name + strings.TrimPrefix(types.ExprString(f.Type), "func")
	if f.Recv.NumFields() == 0 {
		o.add("func "+signature, f.Name.Name)
		return
	}
	receiver := types.ExprString(f.Recv.List[0].Type)
	owner, _, _ := strings.Cut(strings.TrimPrefix(receiver, "*"), "[")
	o.add("func ("+receiver+") "+signature, owner, f.Name.Name)
}

func (o *outliner) group(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			o.namedType(spec.Name.Name, spec.Type)
		case *ast.ValueSpec:
			for _, name := range spec.Names {
				head := decl.Tok.String() + " " + name.Name
				if spec.Type != nil {
					head += " " + types.ExprString(spec.Type)
				}
				o.add(head, name.Name)
			}
		}
	}
}

func (o *outliner) namedType(name string, typ ast.Expr) {
	underlying, members := types.ExprString(typ), &ast.FieldList{}
	switch typ := typ.(type) {
	case *ast.StructType:
		underlying, members = "struct", typ.Fields
	case *ast.InterfaceType:
		underlying, members = "interface", typ.Methods
	}
	o.add("type "+name+" "+underlying, name)
	for _, member := range members.List {
		spelled := types.ExprString(member.Type)
		if len(member.Names) == 0 {
			o.add(spelled, name, spelled[strings.LastIndexAny(spelled, ".*")+1:])
		}
		for _, field := range member.Names {
			o.add(field.Name+" "+spelled, name, field.Name)
		}
	}
}
