package unidiff

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestFormat(t *testing.T) {
	got := Modified("f", []byte("1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12"), []byte("1\ntwo\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n"))
	want := Patch{Insertions: 2, Deletions: 2, Text: `diff --git a/f b/f
--- a/f
+++ b/f
@@ -1,5 +1,5 @@
 1
-2
+two
 3
 4
 5
@@ -9,4 +9,4 @@
 9
 10
 11
-12
\ No newline at end of file
+12
`}
	if got != want {
		t.Errorf("got %+v", got)
	}
}

func numbered(from, to int, mark string) string {
	var b strings.Builder
	for i := from; i < to; i++ {
		fmt.Fprintf(&b, "%s%d\n", mark, i)
	}
	return b.String()
}

func TestLargeFiles(t *testing.T) {
	const n = 1_200_000 // more distinct lines than go-diff takes
	for _, tt := range []struct {
		before, after string
		want          [2]int
	}{
		{numbered(0, n, ""), "first\n" + numbered(1, n/2, "") + numbered(n/2+5, n, "") + "last\n", [2]int{2, 6}},
		{numbered(0, n/2, "old"), numbered(0, n/2, "new"), [2]int{n / 2, n / 2}},
		{numbered(0, 5000, ""), numbered(4000, 5000, "") + numbered(0, 4000, ""), [2]int{1000, 1000}},
		// No line occurs just once on both sides.
		{strings.ReplaceAll(numbered(0, n/10, "old"), "\n", "\n}\n"), strings.ReplaceAll(numbered(0, n/10, "new"), "\n", "\n}\n"), [2]int{n / 10, n / 10}},
		{strings.Repeat("a\nb\nb\n", 20_000) + "a\n", strings.Repeat("b\na\nb\n", 20_000) + "b\n", [2]int{64, 64}}, // one for each piece that it is cut into
	} {
		if p := Modified("f", []byte(tt.before), []byte(tt.after)); [2]int{p.Insertions, p.Deletions} != tt.want {
			t.Errorf("got +%d -%d, want %v", p.Insertions, p.Deletions, tt.want)
		}
	}
}

func TestGitAppliesIt(t *testing.T) {
	text := rapid.Custom(func(t *rapid.T) string {
		lines := rapid.SliceOfN(rapid.SampledFrom([]string{"a\n", "b\n", "c\r\n", "\n", "-- x\n", "@@\n", numbered(0, 8, ""), numbered(0, 1500, "n"), strings.Repeat("a\nb\n", 700), strings.Repeat("c\na\na\n", 500)}), 0, 12).Draw(t, "lines")
		return strings.Join(lines, "") + rapid.SampledFrom([]string{"", "a"}).Draw(t, "end")
	})
	dir, want := t.TempDir(), map[string]string{}
	var patch strings.Builder
	write := func(name, contents string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(contents), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for i := range 100 {
		before, after, name := text.Example(2*i), text.Example(2*i+1), fmt.Sprint("file ", i)
		if i%2 == 1 { // Most real changes are small ones in long files.
			head, tail := text.Example(1000+i), text.Example(2000+i)
			before, after = head+before[:min(len(before), i)]+tail, head+after[:min(len(after), i/2)]+tail
		}
		if before != after {
			write(name, before)
			patch.WriteString(Modified(name, []byte(before), []byte(after)).Text)
			want[name] = after
		}
	}
	for name, contents := range map[string]string{"empty": "", "full": "a\nb"} {
		write("old-"+name, contents)
		patch.WriteString(Removed("old-"+name, []byte(contents)).Text + Added("new-"+name, []byte(contents)).Text)
		want["new-"+name] = contents
	}

	git := exec.Command("git", "-c", "core.autocrlf=false", "apply", "--whitespace=nowarn")
	git.Dir, git.Stdin = dir, strings.NewReader(patch.String())
	if out, err := git.CombinedOutput(); err != nil {
		t.Fatalf("git apply: %v\n%s", err, out)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != len(want) {
		t.Errorf("%d files are left, want %d", len(entries), len(want))
	}
	for name, contents := range want {
		if got, err := os.ReadFile(filepath.Join(dir, name)); err != nil || string(got) != contents {
			t.Errorf("%s is not what it should have become: %v", name, err)
		}
	}
}

func TestGitAppliesTheBinaryForm(t *testing.T) {
	name := "a\x1b ##[b"
	if runtime.GOOS == "windows" {
		name = "a ##[b" // No name there has a control character.
	}
	dir, before := t.TempDir(), "\x1b\n"
	if err := os.WriteFile(filepath.Join(dir, name), []byte(before), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, after := range []string{"", "##[a]", numbered(0, 500, "\x1b"), strings.Repeat("\x00", 1<<16), "\xff"} {
		patch := Modified(name, []byte(before), []byte(after)).Binary
		git := exec.Command("git", "-c", "core.autocrlf=false", "apply")
		git.Dir, git.Stdin, before = dir, strings.NewReader(patch), after
		if out, err := git.CombinedOutput(); err != nil || !safeToShow(patch) {
			t.Fatalf("git apply: %v\n%s\n%.200q", err, out, patch)
		}
		if got, err := os.ReadFile(filepath.Join(dir, name)); err != nil || string(got) != after {
			t.Errorf("got %.50q, %v", got, err)
		}
	}
}
