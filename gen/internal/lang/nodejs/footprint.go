package nodejs

import (
	"fmt"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
)

// Footprint says what other tools leave in the SDK's folder.
func (s *Surface) Footprint() backend.Footprint {
	built := []string{"bin", "build", "dist"}
	// tsc compiles an overlay where it stands, and carries over a header that it may have.
	for name := range s.overlays {
		if stem, isSource := strings.CutSuffix(name, ".ts"); isSource {
			built = append(built, stem+".js", stem+".d.ts")
		}
	}
	return backend.Footprint{
		Sources:    []string{"*.ts", "*.js", "tsconfig.json"},
		Headerless: []string{"package.json", "tsconfig.json", "README.md"},
		FormOf:     s.formOf,
		Lines:      map[string][]string{".gitattributes": backend.PulumiAttributes, ".gitignore": {"node_modules/", "bin/"}},
		Support:    []string{"index.ts", "input.ts", "output.ts", "vars.ts"},
		Extensions: map[string]string{".ts": ".js"},
		Plugin:     "package.json",
		// Only an SDK's root has utilities.js, so another folder with one is a copy, such as tsc's outDir.
		Projects:  []string{"package.json", "utilities.js"},
		Built:     built,
		Installed: []string{"node_modules"},
	}
}

func (s *Surface) formOf(name string) backend.Form {
	switch name {
	case "README.md":
		return backend.ReadmeForm(s.pkg, s.opts.Readme)
	case "package.json":
		return backend.MetadataForm(s.pkg, "keywords homepage repository license dependencies devDependencies @types/node typescript",
			"scripts build tsc main bin/index.js postinstall", s.opts.TypeScriptVersion, fmt.Sprint(s.opts.DevDependencies))
	case "tsconfig.json":
		words := []string{
			"compilerOptions outDir bin declaration declarationMap sourceMap stripInternal target es2016 es2020 es2022 module commonjs",
			"moduleResolution moduleDetection force node nodenext types strict true skipLibCheck experimentalDecorators",
			"noFallthroughCasesInSwitch noImplicitReturns forceConsistentCasingInFileNames",
			"output environment type checking", // Its comments.
			"files ts index input output enums config vars",
		}
		for _, file := range s.Files() {
			words = append(words, file.Path)
		}
		return backend.Form{Words: strings.Join(append(words, s.opts.ExtraTypeScriptFiles...), " ")}
	}
	return backend.Form{}
}
