package golang_test

import (
	"flag"
	"go/ast"
	"go/token"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
)

var seeds = flag.Int("seeds", 60, "the number of awkward schemas to try")

func TestAwkwardSchemas(t *testing.T) {
	checker := newChecker(t)
	for _, a := range sdktest.AwkwardCases(t, "go", 1, *seeds) {
		literals, wireNames, comments := textOf(t, checker.check(generate(t, a.Case)))
		for _, call := range a.Functions {
			// As in Pulumi's Go SDKs, the caller of a function sets its constant inputs.
			for _, constant := range call.Constants {
				literals[constant] = true
			}
		}
		for _, literal := range a.Literals {
			if !literals[literal] {
				t.Errorf("%s: no literal is %q", a.Name, literal)
			}
		}
		texts := append([]string{a.Description}, a.Comments...)
		for _, calls := range []map[string]sdktest.AwkwardCall{a.Resources, a.Functions} {
			for token, call := range calls {
				if !literals[token] {
					t.Errorf("%s: no literal is the token %q", a.Name, token)
				}
				for _, input := range call.Inputs {
					if !wireNames[input] {
						t.Errorf("%s: no field is tagged %q", a.Name, input)
					}
				}
				texts = append(texts, call.Deprecation)
			}
		}
		for _, text := range texts {
			if !strings.Contains(comments, words(text)) {
				t.Errorf("%s: no comment has the words of %q", a.Name, text)
			}
		}
	}
}

// textOf returns the values of an SDK's string literals, the names in its struct tags, and the words of its comments.
func textOf(t *testing.T, sdk *checkedSDK) (literals, wireNames map[string]bool, comments string) {
	t.Helper()
	literals, wireNames = map[string]bool{}, map[string]bool{}
	var all strings.Builder
	for _, files := range sdk.syntax {
		for _, file := range files {
			for _, group := range file.Comments {
				all.WriteString(words(group.Text()) + "\n")
			}
			for node := range ast.Preorder(file) {
				if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
					value, err := strconv.Unquote(literal.Value)
					if err != nil {
						t.Fatal(err)
					}
					literals[value], wireNames[reflect.StructTag(value).Get("pulumi")] = true, true
				}
			}
		}
	}
	return literals, wireNames, all.String()
}

func words(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ")
}
