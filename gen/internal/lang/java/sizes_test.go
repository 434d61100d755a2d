//go:build slow

package java_test

import (
	"encoding/base64"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// repeated joins what a format gives for each number below n.
func repeated(n int, format string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(items, ",")
}

// TestSizes compiles and runs SDKs that come up against the limits of the JVM and of file systems.
func TestSizes(t *testing.T) {
	t.Parallel()
	const sku = `"resources": {"shed:index:Bin": {"inputProperties": {"sku": {"$ref": "#/types/shed:index:Sku"}},
		"properties": {"sku": {"$ref": "#/types/shed:index:Sku"}}}},`
	enum := func(n int, kind, value string) string {
		return fmt.Sprintf(sku+`"types": {"shed:index:Sku": {"type": %q, "enum": [%s]}}`, kind, repeated(n, `{"name": "V%d", "value": `+value+`}`))
	}
	useEnum := func(constant, sent string) string {
		return fmt.Sprintf(`var bin = new Bin("bin", BinArgs.builder().sku(com.pulumi.shed.enums.Sku.%s).build());
			e.expectSent(bin, "{sku: %s}");
			expect(value(bin.sku()).get(), com.pulumi.shed.enums.Sku.%[1]s);`, constant, sent)
	}
	// Each name is one byte too long for the files of one kind of class, or of all.
	var types, resources, functions []string
	for _, size := range []int{229, 232, 235, 237, 238, 240, 241, 242, 249, 250, 300} {
		name := "L" + strings.Repeat("o", size-2)
		use := fmt.Sprintf(`{"wall": {"$ref": "#/types/shed:index:%sT"}, "size": {"$ref": "#/types/shed:index:%[1]sE"}}`, name)
		types = append(types, fmt.Sprintf(`"shed:index:%sT": {"type": "object"}, "shed:index:%[1]sE": {"type": "string", "enum": [{"value": "a"}]}`, name))
		resources = append(resources, fmt.Sprintf(`"shed:index:%sR": {"inputProperties": %s, "properties": %[2]s, "stateInputs": {"properties": %[2]s}}`, name, use))
		functions = append(functions, fmt.Sprintf(`"shed:%sM:%[1]sF": {"inputs": {"properties": %s}, "outputs": {"properties": %[2]s}}`, name, use))
	}
	parameter := strings.Repeat("1234567", 1_000_000)

	var names []string
	var jobs []sdktest.JavaJob
	for name, c := range map[string]struct{ keys, program string }{
		"the largest enum with fields": {enum(2_000, "number", "%[1]d.5"), useEnum("V1999", "1999.5")},
		"the largest enum":             {enum(4_100, "string", `"sku-%[1]d"`), useEnum("V4099", "sku-4099") + "expect(com.pulumi.shed.enums.Sku.values().length, 4100);"},
		"the largest enum of integers": {enum(4_100, "integer", "1%[1]d000"), useEnum("V4098", "14098000")},
		"the most constants":           {enum(21_000, "string", `"sku-%[1]d"`), useEnum("V20999", "sku-20999")},
		"constants of numbers":         {enum(4_101, "number", "%[1]d.5"), useEnum("V4100", "4100.5")},
		"long names": {
			keys: fmt.Sprintf(`"types": {%s}, "resources": {%s}, "functions": {%s}`, strings.Join(types, ","), strings.Join(resources, ","), strings.Join(functions, ",")),
			// The longest names that fit are kept.
			program: fmt.Sprintf(`new L%sR("kept"); com.pulumi.shed.inputs.L%[1]sTArgs.builder().build(); com.pulumi.shed.outputs.L%sT.builder().build();
				expect(com.pulumi.shed.enums.L%sE.A.getValue(), "a");`, strings.Repeat("o", 235), strings.Repeat("o", 239), strings.Repeat("o", 247)),
		},
		"a large parameter and a large default": {
			keys: fmt.Sprintf(`"parameterization": {"baseProvider": {"name": "barn", "version": "2.0.0"}, "parameter": %q},
				"resources": {"shed:index:Bin": {"inputProperties": {"label": {"type": "string", "default": %q}}}}`,
				base64.StdEncoding.EncodeToString([]byte(parameter)), parameter+parameter),
			program: `var request = e.request(new Bin("bin"));
				expect(request.getPackageRef().equals("barn 2.0.0 as shed 1.0.0 " + "1234567".repeat(1_000_000)), true);
				expect(request.getObject().getFieldsOrThrow("label").getStringValue().equals("1234567".repeat(2_000_000)), true);`,
		},
	} {
		dir := t.TempDir()
		testkit.WriteFile(t, filepath.Join(dir, "schema.json"), `{"name": "shed", "version": "1.0.0", `+c.keys+`}`)
		testkit.WriteFile(t, filepath.Join(dir, "Program.java"),
			"import com.pulumi.shed.*; class Program extends Engine { public static void main(String[] arguments) { run(e -> {"+c.program+"}); }}")
		names, jobs = append(names, name), append(jobs, newJob(t, sdktest.Case{Name: name, Dir: dir, Schema: filepath.Join(dir, "schema.json")}, dir))
	}
	for i, result := range sdktest.RunJava(t, jobs) {
		wantNoErrors(t, names[i], result)
	}
}

func TestWhatJavaHasNoRoomFor(t *testing.T) {
	t.Parallel()
	enum := func(n int) string {
		return "\n" + `"types": {"shed:index:Sku": {"type": "integer", "enum": [` + repeated(n, `{"value": %d}`) + `]}}`
	}
	for keys, want := range map[string]string{
		enum(4_101):  `schema.json:2:11: warning: "shed:index:Sku" is a class of Integer constants in Java`,
		enum(21_001): `schema.json:2:11: the enum "shed:index:Sku" has 21001 values`,
		"\n" + `"resources": {"shed:` + strings.Repeat("deep.", 700) + `v1:Bin": {}}`: `schema.json:2:15: the Java package of the module`,
		"\n" + `"resources": {"shed:index:` + strings.Repeat("A", 240) + `": {}}`:     `has no usual name in Java, so it is called ` + strings.Repeat("A", 60) + "_",
	} {
		if _, problems := generate(t, keys); !strings.Contains(problems, want) {
			t.Errorf("got %.300s, want %s", problems, want)
		}
	}
}
