//go:build slow

package review_test

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestPageInChromium opens testdata/review/browser.html, which uses three reports in frames and writes down what it sees.
func TestPageInChromium(t *testing.T) {
	before, after := loadPair(t, "readme")
	pages := map[string]string{
		"/":        testkit.ReadFile(t, testkit.Path("testdata", "review", "browser.html")),
		"/readme":  write(t, compare(t, before, after, gen.Options{}), review.HTML),
		"/long":    write(t, manyChanges(t, 70, "size: {type: string}", "", ""), review.HTML),
		"/hostile": write(t, hostileReport(t), review.HTML),
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if pages[r.URL.Path] == "" {
			t.Errorf("a page asked for %s", r.URL)
		}
		w.Header().Set("Content-Type", "text/html")
		fmt.Fprint(w, pages[r.URL.Path])
	}))
	defer server.Close()

	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + t.TempDir(), "--dump-dom",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium refuses to start as root without it.
	}
	dom := testkit.Run(t, "", "chromium", append(args, server.URL)...)
	_, got, _ := strings.Cut(dom, `<pre id="seen">`)
	got, _, _ = strings.Cut(got, "</pre>")

	const want = `at first: customData os getOcean Ocean | nodejs python go | 4 of 4 changes
go: os getOcean | go | 2 of 4 changes
python, breaks:  | python | 0 of 4 changes
python, may-break: os | python | 1 of 4 changes
deployed: customData |  | 1 of 4 changes
none: Ocean | nodejs python go | 1 of 4 changes
search: getOcean | nodejs python go | 1 of 4 changes
a file's diff shows before a click: false
a file's diff shows after a click: true
a long page shows changes: 0
it fits three phone screens: true
with a module chosen: 10
with it let go: 0
a link to an id shows its details: true
readme is wider than a phone: false
hostile is wider than a phone: false
hostile text is shown: true
hostile elements: 0
hostile script ran: false
`
	if html.UnescapeString(got) != want {
		t.Errorf("the browser saw\n%s\nwant\n%s", html.UnescapeString(got), want)
	}
}
