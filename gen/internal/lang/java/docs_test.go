package java

import (
	"strings"
	"testing"
)

func TestJavadoc(t *testing.T) {
	for markdown, want := range map[string]string{
		"  \n":                                      "",
		"One.\nStill one.\n\nTwo.":                  "One.\nStill one.\n\n<p>Two.",
		"Sets `a<b>` to **on**.":                    "Sets <code>a&lt;b&gt;</code> to <b>on</b>.",
		"Text\n## Usage\nMore":                      "Text\n\n<p><b>Usage</b>\n\n<p>More",
		"Of:\n* `a`\n  or b\n- c\n\nEnd":            "Of:\n<ul>\n<li><code>a</code>\nor b\n<li>c\n</ul>\n\n<p>End",
		"```java\n\n@A\nb();\n\n  /* c */\n```":     "<pre>\n&#64;A\nb();\n\n  /* c *&#47;\n</pre>",
		"```\n```\nText":                            "Text",
		"```sh\nnever closed":                       "<pre>\nnever closed\n</pre>",
		"[a](https://example.com/b?c=1&d=2#e)":      `<a href="https://example.com/b?c=1&amp;d=2#e">a</a>`,
		"[a](https://example.com/{b}) [c](d.md)":    "[a](https://example.com/{b}) [c](d.md)",
		`logs/*/today, **/x**, {@code a}, C:\users`: `logs/*&#47;today, **&#47;x**, {&#64;code a}, C:&#92;users`,
		"a\\é\x00":                                  "a&#92;é\ufffd",
		"`` and ** **":                              "`` and ** **",
	} {
		if got := strings.TrimSuffix(string(appendJavadoc(nil, markdown)), "\n"); got != want {
			t.Errorf("%q:\n got %q\nwant %q", markdown, got, want)
		}
	}
}

func FuzzJavadocStaysInsideItsComment(f *testing.F) {
	for _, seed := range []string{"*/", "**a***/", "`*`/", "[*](https://a.b)/", `\u`, "- */", "# *\n/", "*\r/"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, markdown string) {
		for line := range strings.SplitSeq(string(appendJavadoc(nil, markdown)), "\n") {
			if strings.Contains(line, "*/") || strings.Contains(line, `\u`) || strings.ContainsAny(line, "@\r") {
				t.Errorf("%q gives the line %q", markdown, line)
			}
		}
	})
}
