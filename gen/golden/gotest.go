package golden

import (
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// update is the flag -update.
var update bool

// Many tests, and other libraries for golden files, define -update themselves, and a second definition is a panic.
// Their turn may come after this one, so the flag is defined under another name, and renamed among the arguments.
func init() {
	const name = "sdkforge.update"
	flag.BoolFunc(name, "write sdkforge's golden files; -update says the same", func(value string) (err error) {
		if update, err = strconv.ParseBool(value); err == nil && flag.Lookup("update") != nil {
			err = flag.Set("update", value)
		}
		return err
	})
	for i, arg := range os.Args {
		if given, _, _ := strings.Cut(arg, "="); given == "-update" || given == "--update" {
			os.Args[i] = "-" + name + arg[len(given):]
		}
	}
}

// avoidCaching keeps "go test" from repeating a pass after the schema has changed. Its cache knows only the files that the test's own
// process looks at, by a path that starts inside the module. So the test looks in that way at its own program, which is gone by the next run.
func avoidCaching() {
	dir, _ := os.Getwd()
	program, _ := os.Executable()
	if path, err := filepath.Rel(testFolder(), program); err == nil {
		_, _ = os.Stat(dir + string(filepath.Separator) + path)
	}
}
