package review

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/gen/internal/lang"
)

// deployedColumn is the name of the one column that is not a language.
const deployedColumn = "deployed"

// An Impact is a change's level for each language and for deployed resources.
// The default languages have fields. Any other has a column, which [Impact.Of] reads, only if it was chosen.
type Impact struct {
	NodeJS   Level `json:"nodejs"`
	Python   Level `json:"python"`
	Go       Level `json:"go"`
	Deployed Level `json:"deployed"`

	// others holds the other columns as "java=none dotnet=breaks ". A map or a
	// slice would take == away from programs that compare impacts.
	others string
}

// A column is one part of an impact.
type column struct {
	Name  string
	Level Level
}

// columns returns the languages in their usual order, and then deployed resources.
func (i Impact) columns() []column {
	columns := []column{{"nodejs", i.NodeJS}, {"python", i.Python}, {"go", i.Go}}
	for other := range strings.FieldsSeq(i.others) {
		name, level, _ := strings.Cut(other, "=")
		columns = append(columns, column{name, Level(level)})
	}
	return append(columns, column{deployedColumn, i.Deployed})
}

// impactOf is the inverse of [Impact.columns]. A field whose column is missing is [Unchecked].
func impactOf(columns []column) Impact {
	i := Impact{NodeJS: Unchecked, Python: Unchecked, Go: Unchecked, Deployed: Unchecked}
	fields := map[string]*Level{"nodejs": &i.NodeJS, "python": &i.Python, "go": &i.Go, deployedColumn: &i.Deployed}
	for _, col := range columns {
		if field := fields[col.Name]; field != nil {
			*field = col.Level
		} else {
			i.others += col.Name + "=" + string(col.Level) + " "
		}
	}
	return i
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

// MarshalJSON writes an object with a member for each column.
func (i Impact) MarshalJSON() ([]byte, error) {
	tokens := []jsontext.Token{jsontext.BeginObject}
	for _, col := range i.columns() {
		tokens = append(tokens, jsontext.String(col.Name), jsontext.String(string(col.Level)))
	}
	var out bytes.Buffer
	encoder := jsontext.NewEncoder(&out)
	for _, token := range append(tokens, jsontext.EndObject) {
		if err := encoder.WriteToken(token); err != nil {
			return nil, err
		}
	}
	return out.Bytes(), nil
}

// UnmarshalJSON reads what [Impact.MarshalJSON] writes, but for languages that this release does not know.
func (i *Impact) UnmarshalJSON(data []byte) error {
	var levels map[string]Level
	if err := json.Unmarshal(data, &levels); err != nil {
		return err
	}
	var columns []column
	for _, name := range append(lang.Names(lang.All), deployedColumn) {
		if level, ok := levels[name]; ok {
			columns = append(columns, column{name, level})
		}
	}
	*i = impactOf(columns)
	return nil
}
