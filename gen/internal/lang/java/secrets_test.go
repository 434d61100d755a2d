package java_test

import (
	"strings"
	"testing"
)

func TestPlainSecretsAreNoted(t *testing.T) {
	const key = `"properties": {"key": {"type": "string", "secret": true}}`
	files, _ := generate(t, `"config": {"variables": {"code": {"type": "string", "secret": true}, "site": {"type": "string"}}},
		"resources": {"shed:index:Rack": {"methods": {"peek": "shed:index:Rack/peek"}}},
		"functions": {
			"shed:index:getKey": {"description": "Cuts a key.\n\nIt takes a while.", "outputs": {`+key+`}},
			"shed:index:Rack/peek": {"inputs": {"properties": {"__self__": {"$ref": "#/resources/shed:index:Rack"}}}, "outputs": {"plain": true, `+key+`}}}`)
	for _, c := range []struct {
		class, way, declaration string
		overloads               int
	}{
		{"ShedFunctions", "getKey", "public static CompletableFuture<GetKeyResult> getKeyPlain(", 3},
		{"Rack", "Output.of(result).asSecret()", "public CompletableFuture<RackPeekResult> peek(", 1},
		{"Config", `ctx.config("shed").getSecret("code")`, "public Optional<String> code(", 1},
	} {
		text := files["src/main/java/com/pulumi/shed/"+c.class+".java"]
		noted := strings.Count(text, "as a secret, use <code>"+c.way+"</code>.\n     */\n    "+c.declaration)
		if noted != c.overloads || strings.Count(text, "Pulumi cannot hide") != c.overloads {
			t.Errorf("want the note on the %d overloads of %s, and nowhere else:\n%s", c.overloads, c.declaration, text)
		}
	}
}
