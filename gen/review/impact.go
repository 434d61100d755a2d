package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/gen/internal/lang"
)

// deployedColumn is the name of the one column that is not a language.
const deployedColumn = "deployed"

// An Impact is a change's level for each language and for deployed resources.
type Impact struct {
	// The default languages are [Unchecked] if they were not chosen.
	NodeJS, Python, Go Level
	// Others has the level for each other language that was chosen, by its name.
	Others   map[string]Level
	Deployed Level
}

// A column is one part of an impact.
type column struct {
	Name  string
	Level Level
}

// columns returns the languages in their usual order, and then deployed resources.
func (i Impact) columns() []column {
	columns := []column{{"nodejs", i.NodeJS}, {"python", i.Python}, {"go", i.Go}}
	for _, language := range lang.All {
		if level, ok := i.Others[language.Name]; ok {
			columns = append(columns, column{language.Name, level})
		}
	}
	return append(columns, column{deployedColumn, i.Deployed})
}

// impactOf makes an impact of the levels by column, and keeps the map.
func impactOf(levels map[string]Level) Impact {
	take := func(name string) Level {
		defer delete(levels, name)
		return cmp.Or(levels[name], Unchecked)
	}
	return Impact{NodeJS: take("nodejs"), Python: take("python"), Go: take("go"), Deployed: take(deployedColumn), Others: levels}
}

// Of returns the level for a language, by its name in [gen.Languages], or for "deployed".
// It is [Unchecked] for a language that was not chosen.
func (i Impact) Of(name string) Level {
	for _, col := range i.columns() {
		if col.Name == name {
			return col.Level
		}
	}
	return Unchecked
}

// Worst returns the highest level in any column, and at least [None].
func (i Impact) Worst() Level {
	levels := []Level{None}
	for _, col := range i.columns() {
		levels = append(levels, col.Level)
	}
	return slices.MaxFunc(levels, func(a, b Level) int { return cmp.Compare(a.rank(), b.rank()) })
}

// MarshalJSON writes an object with a member for each column. Their names and levels are plain words.
func (i Impact) MarshalJSON() ([]byte, error) {
	var members []string
	for _, col := range i.columns() {
		members = append(members, fmt.Sprintf("%q:%q", col.Name, col.Level))
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}

// UnmarshalJSON reads what [Impact.MarshalJSON] writes.
func (i *Impact) UnmarshalJSON(data []byte) error {
	var levels map[string]Level
	err := json.Unmarshal(data, &levels)
	*i = impactOf(levels)
	return err
}
