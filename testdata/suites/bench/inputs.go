//go:build unix

package main

import (
	"fmt"
	"strings"
)

// An otherInput is a file that can grow beside the schemas. Those are old.json and schema.json, with n resources whose input changes its type.
type otherInput struct {
	name, args string
	files      func(n int) map[string]string
}

func lines(n int, text string) string { return strings.ReplaceAll(repeat(n, text+"\n"), "\n,", "\n") }

var otherInputs = []otherInput{
	{"patch", "validate", func(n int) map[string]string {
		return map[string]string{
			"sdkforge.yaml": "version: 1\nschema: schema.json\npatches: {nodejs: patch.json}\n",
			"patch.json": `[{"op": "add", "path": "/keywords", "value": []},` + repeat(n, `{"op": "add", "path": "/keywords/0", "value": "k<i>"},
				{"op": "add", "path": "/resources/p:index:R<i>/inputProperties/w", "value": {"type": "string"}}`) + "]",
		}
	}},
	{"keep file", "validate schema.json", func(n int) map[string]string {
		return map[string]string{"sdkforge-keep.txt": "version 1\n" + lines(n, "optional resource p:index:R<i> o")}
	}},
	{"accept list", "review old.json schema.json --update-accept --reason Planned.", func(int) map[string]string { return map[string]string{} }},
	{"overlays", "check schema.json --overlays overlays", func(n int) map[string]string {
		files := map[string]string{}
		for i := range n / 10 {
			files[fmt.Sprintf("overlays/python/pulumi_p/helper%d.py", i)] = fmt.Sprintf("def helper%d() -> None: ...\n", i)
		}
		return files
	}},
	{"program", "impact old.json schema.json", func(n int) map[string]string {
		return map[string]string{"index.ts": `import * as p from "@pulumi/p";` + "\n" + lines(n, `const r<i> = new p.R<i>("r<i>", {v: "text"});`)}
	}},
	{"state", "impact old.json schema.json --stack state.json", func(n int) map[string]string {
		return map[string]string{"state.json": `{"version": 3, "deployment": {"resources": [` +
			repeat(n, `{"urn": "urn:pulumi:dev::app::p:index:R<i>::r<i>", "type": "p:index:R<i>", "custom": true, "inputs": {"v": "text"}}`) + "]}}"}
	}},
}

func (b *bench) measureInput(input otherInput, n int) (cost, error) {
	files := map[string][]byte{}
	for name, text := range input.files(n) {
		files[name] = []byte(text)
	}
	for name, kind := range map[string]string{"old.json": "string", "schema.json": "integer"} {
		files[name] = []byte(`{"name": "p", "version": "1.0.0", "resources": {` + repeat(n,
			`"p:index:R<i>": {"inputProperties": {"v": {"type": "`+kind+`"}}, "properties": {"o": {"type": "string"}}, "required": ["o"]}`) + "}}")
	}
	dir, err := b.folder()
	if err == nil {
		err = writeFiles(dir, files)
	}
	if err != nil {
		return cost{}, err
	}
	return b.inRepository(dir, "sdkforge", strings.Fields(input.args)...)
}
