package nodejs

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
)

// packageFiles lists the files that hardly depend on the schema's definitions.
func (s *Surface) packageFiles() []backend.File {
	files := []backend.File{{Path: "package.json", Print: func(p *printer.Printer) { printJSON(p, s.manifest.packageJSON) }}}
	unlessReplaced := func(file backend.File) {
		if _, ok := s.overlays[file.Path]; !ok {
			files = append(files, file)
		}
	}
	unlessReplaced(backend.Verbatim("README.md", []byte(s.manifest.readme)))
	unlessReplaced(backend.File{Path: ".gitignore", Print: s.printGitignore})
	unlessReplaced(backend.GitAttributes())
	if len(s.manifest.compile) > 0 {
		unlessReplaced(backend.File{Path: "tsconfig.json", Print: s.printTSConfig})
	}
	if s.manifest.fillsBin {
		files = s.appendUnit(files, buildUnit, nil, printBuildScript, false)
	}
	return s.appendUnit(files, utilitiesUnit, s.printUtilitiesDeclarations, s.printUtilities, false)
}

func (s *Surface) printGitignore(p *printer.Printer) {
	p.Line("# ", backend.Header)
	p.Line("node_modules/")
	if s.manifest.fillsBin {
		p.Line("/bin/")
	}
}

func (s *Surface) printTSConfig(p *printer.Printer) {
	p.Line("// ", backend.Header)
	printJSON(p, map[string]any{
		"compilerOptions": map[string]any{
			"target": "ES2022", "module": "nodenext", "moduleResolution": "nodenext", "moduleDetection": "force", "types": []string{"node"},
			"declaration": true, "stripInternal": true, "strict": true, "skipLibCheck": true,
		},
		"files": s.manifest.compile,
	})
}

func printJSON(p *printer.Printer, value any) {
	// Strings, lists and maps always encode, given that invalid UTF-8 is allowed.
	_ = json.MarshalWrite(p, value, json.Deterministic(true), jsontext.WithIndent("    "), jsontext.AllowInvalidUTF8(true))
	p.Blank()
}
