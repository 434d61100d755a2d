package dotnet

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
)

func literal(value any) string        { return printer.Quoter(quote).Literal(value) }
func quoteList(texts []string) string { return printer.Quoter(quote).List(texts) }

// quote returns a C# string literal. Go's would not do: C# reads up to four digits after \x.
func quote(text string) string { return `"` + escape(text) + `"` }

// escape returns what stands between the quotes.
func escape(text string) string { return printer.Escape(text, "\n\r\t", "") }
