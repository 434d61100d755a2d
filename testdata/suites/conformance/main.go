// Conformance runs Pulumi's language conformance suite on the real engine with sdkforge's SDKs,
// and repeats each test that fails with the SDKs of Pulumi's generator. docs/conformance.md describes it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
)

// errProblems means that the tests ran, and that some did not end as they should.
var errProblems = errors.New("some tests did not end as they should")

type options struct {
	// sdkforge is the binary under test.
	sdkforge string
	// tools is the folder that "make tools" fills.
	tools string
	// work is the folder for SDKs, programs and logs.
	work string
	// languages is a list with commas.
	languages string
	// pattern chooses tests by their whole names.
	pattern string
}

func main() {
	var opts options
	flag.StringVar(&opts.sdkforge, "sdkforge", "bin/sdkforge", "the `binary` to test")
	flag.StringVar(&opts.tools, "tools", ".tools", "the `folder` that \"make tools\" has filled")
	flag.StringVar(&opts.work, "work", ".tools/conformance", "the `folder` for SDKs, programs and logs; each run replaces its languages' part")
	flag.StringVar(&opts.languages, "language", strings.Join(languageNames(), ","), "a `list` of languages")
	flag.StringVar(&opts.pattern, "run", ".*", "run the tests whose whole name matches this `regexp`")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "conformance: unexpected argument %q; choose tests with -run\n", flag.Arg(0))
		os.Exit(2)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, opts)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "conformance:", err)
		if errors.Is(err, errProblems) {
			os.Exit(1)
		}
		os.Exit(2)
	}
}

func run(ctx context.Context, opts options) error {
	c, err := newComparison(opts)
	if err != nil {
		return err
	}
	stdout, err := silenceEngine()
	if err != nil {
		return err
	}
	return c.run(ctx, stdout)
}

// absolute resolves the paths, because tools run in many folders.
func (o *options) absolute() (err error) {
	for _, path := range []*string{&o.sdkforge, &o.tools, &o.work} {
		if *path, err = filepath.Abs(*path); err != nil {
			return err
		}
	}
	return nil
}
