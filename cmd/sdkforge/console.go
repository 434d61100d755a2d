package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

// A console is standard error: diagnostics, progress and the closing summary.
type console struct {
	out      io.Writer
	quiet    bool
	terminal bool
	color    bool
	changes  changes

	mu sync.Mutex
	// nextProgress is when the progress line may next be drawn. A short run never shows it.
	nextProgress  time.Time
	progressShown bool
}

func newConsole() *console {
	return &console{
		out: os.Stderr, terminal: canDraw(os.Stderr), color: wantsColor(os.Stderr),
		nextProgress: time.Now().Add(500 * time.Millisecond),
	}
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// canDraw reports a terminal that can do more than print.
func canDraw(f *os.File) bool { return isTerminal(f) && os.Getenv("TERM") != "dumb" }

// wantsColor follows https://no-color.org.
func wantsColor(f *os.File) bool { return canDraw(f) && os.Getenv("NO_COLOR") == "" }

// The colours, as SGR parameters.
const (
	bold   = "1"
	red    = "31"
	green  = "32"
	yellow = "33"
	cyan   = "36"
)

func paint(color, text string) string { return "\x1b[" + color + "m" + text + "\x1b[0m" }

// printable applies [diagnose.Printable] to each line of a text.
func printable(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = diagnose.Printable(strings.TrimSuffix(line, "\r"))
	}
	return strings.Join(lines, "\n")
}

// print writes a message with its first line in colour, if it has one.
func (c *console) print(color, message string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.progressShown {
		fmt.Fprint(c.out, "\r\x1b[K")
		c.progressShown = false
	}
	message = printable(message)
	if first, _, _ := strings.Cut(message, "\n"); c.color && color != "" {
		message = paint(color, first) + message[len(first):]
	}
	fmt.Fprintln(c.out, message)
}

func (c *console) report(problems schema.Diagnostics) {
	for _, d := range problems {
		if !d.Warning {
			c.print(red, d.String())
		} else if !c.quiet {
			c.print(yellow, d.String())
		}
	}
}

func (c *console) fail(err error) { c.print(red, "sdkforge: "+err.Error()) }

// summarize prints a command's one closing line.
func (c *console) summarize(format string, args ...any) {
	if !c.quiet {
		c.print("", fmt.Sprintf(format, args...))
	}
}

func (c *console) progress(done, total int) {
	if c.quiet || !c.terminal {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if now := time.Now(); now.After(c.nextProgress) {
		fmt.Fprintf(c.out, "\r\x1b[Kwriting %d of %d files", done, total)
		c.nextProgress, c.progressShown = now.Add(100*time.Millisecond), true
	}
}
