package describe

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/sdkforge/sdkforge/schema"
)

func pythonFilter(t testing.TB) *Filter {
	pkg, err := schema.Parse("shed.yaml", []byte(`
name: shed
provider: {inputProperties: {apiKey: {type: string}}}
resources:
  shed:store/box:Box: {properties: {lidSize: {type: string}}}
functions:
  shed:index:getBox: {outputs: {properties: {boxId: {type: string}}}}
`), schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return New(Markers{Span: "python", Fence: "python"}, pkg, lowerProperties{})
}

// lowerProperties keeps the schema's names, but for those of properties.
type lowerProperties struct{}

func (lowerProperties) ResourceNames(r *schema.Resource) (class, args string) {
	return r.Name, r.Name + "Args"
}

func (lowerProperties) FunctionNames(f *schema.Function) (function, args, result string) {
	return f.Name, f.Name + "Args", f.Name + "Result"
}

func (lowerProperties) ObjectName(*schema.Object) string       { return "" }
func (lowerProperties) EnumName(*schema.Enum) string           { return "" }
func (lowerProperties) PropertyName(p *schema.Property) string { return strings.ToLower(p.Name) }

// In these cases ~ stands for a backtick.
var filterCases = []struct{ name, text, want string }{
	{"plain text keeps its white space", "  a <b> {{c}}\n\n\n~d~ \n", "  a <b> {{c}}\n\n\n~d~ \n"},
	{
		"chooser",
		"Intro.\n\n<!--Start PulumiCodeChooser -->\n~~~typescript\nts\n~~~\n~~~python\npy\n\n\npy\n~~~\n~~~yaml\ny\n~~~\n<!--End PulumiCodeChooser -->\n\nEnd.",
		"Intro.\n\n~~~python\npy\n\n\npy\n~~~\n\nEnd.",
	},
	{
		"chooser without this language",
		"Intro.\n\n<!--Start PulumiCodeChooser -->\n~~~yaml\ny\n~~~\n<!--End PulumiCodeChooser -->\n\nEnd.",
		"Intro.\n\nEnd.",
	},
	{
		"an example without code goes whole",
		"{{% examples %}}\n## Usage\n{{% example %}}\n### One\n~~~go\ng\n~~~\n{{% /example %}}\n{{% example %}}\n### Two\n~~~python\npy\n~~~\n{{% /example %}}\n{{% /examples %}}\nEnd.",
		"## Usage\n### Two\n~~~python\npy\n~~~\nEnd.",
	},
	{
		"unbalanced markers",
		"{{% examples %}}\n{{% example %}}\n### One\n~~~go\ng\n~~~\n{{% example %}}\n### Two\n~~~python\npy\n~~~\n## Import\n",
		"### Two\n~~~python\npy\n~~~\n## Import\n",
	},
	{"a marker beside text", "Intro.{{% examples %}}\nMore.{{% /examples %}}", "Intro.\nMore."},
	{"spaces in a marker do not count", "{{%examples   %}}A<!--  End PulumiCodeChooser-->", "A"},
	{"what only looks like a marker stays", "{{% examplez %}} <!-- Start --> {{% example", "{{% examplez %}} <!-- Start --> {{% example"},
	{"a block goes on past the bytes of a marker", "~~~go\n!a % ~b~\n<!-- c -->\n~~~\nEnd.", "End."},
	{"a marker on a closing fence", "{{% example %}}\n~~~python\npy\n~~~{{% /example %}}\nEnd.", "~~~python\npy\n~~~\nEnd."},
	{"an unclosed block ends at a marker", "{{% example %}}\n~~~go\ng\n{{% /example %}}\nEnd.", "End."},
	{"other code is for every reader", "~~~sh\n$ x\n~~~\n~~~json\n{}\n~~~\n~~~\nbare\n~~~\n", "~~~sh\n$ x\n~~~\n~~~json\n{}\n~~~\n~~~\nbare\n~~~\n"},
	{"YAML alone is a document", "Like:\n~~~yaml\na: b\n~~~\n", "Like:\n~~~yaml\na: b\n~~~\n"},
	{"YAML among examples is one", "~~~yaml\na: b\n~~~\n\n~~~python\npy\n~~~\n", "~~~python\npy\n~~~\n"},
	{"a longer fence holds a shorter", "~~~~go\n~~~\ninner\n~~~~\nEnd.", "End."},
	{"inline code is no fence", "~~~go~~~ stays", "~~~go~~~ stays"},
	{"CRLF", "A\r\n\r\n~~~go\r\ng\r\n~~~\r\n\r\nB", "A\r\n\r\nB"},
	{
		"span",
		`Set <span pulumi-lang-nodejs="~maxSize~" pulumi-lang-python="~max_size~" pulumi-lang-go="~maxSize~">~raw~</span>.`,
		"Set ~max_size~.",
	},
	{"span with bare quotes", `<span pulumi-lang-go=""aB"" pulumi-lang-python=""a_b"">"raw"</span>`, `"a_b"`},
	{"span without this language", `<span pulumi-lang-go="aB">raw</span>!`, "raw!"},
	{"span that is empty here", `<span pulumi-lang-python="">raw</span>!`, "!"},
	{"unclosed span", `<span pulumi-lang-go="a">x <span pulumi-lang-python="b">y</span>`, `<span pulumi-lang-go="a">x b`},
	{"other spans stay", `<span class="a">b</span> {{% note %}}`, `<span class="a">b</span> {{% note %}}`},
	{
		"references",
		"{{% ref #/resources/shed:store%2Fbox:Box %}}, {{% ref #/resources/shed:store%2Fbox:Box/properties/lidSize %}}, " +
			"{{% ref #/provider/inputProperties/apiKey %}}, {{% ref #/functions/shed:index:getBox/outputs/properties/boxId %}}, ~{{% ref #/provider %}}~",
		"Box, Box.lidsize, shedArgs.apikey, getBoxResult.boxid, ~{{% ref #/provider %}}~",
	},
}

func ticks(s string) string { return strings.ReplaceAll(s, "~", "`") }

func TestFilter(t *testing.T) {
	filter := pythonFilter(t)
	for _, tt := range filterCases {
		if got := filter.Text(ticks(tt.text)); got != ticks(tt.want) {
			t.Errorf("%s:\n got %q\nwant %q", tt.name, got, ticks(tt.want))
		}
	}
}

// FuzzFilter checks that filtering only ever takes away, and never half a character.
func FuzzFilter(f *testing.F) {
	for _, tt := range filterCases {
		f.Add(ticks(tt.text))
	}
	filter := pythonFilter(f)
	f.Fuzz(func(t *testing.T, text string) {
		got := filter.Text(text)
		filter.filtered.Clear()
		if len(got) > len(text) || utf8.ValidString(text) && !utf8.ValidString(got) {
			t.Fatalf("%q became %q", text, got)
		}
	})
}
