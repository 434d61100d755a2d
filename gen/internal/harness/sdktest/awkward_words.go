package sdktest

// The names and text that awkward schemas are made of: keywords, builtins and globals of the three
// languages, names that generated code has a use for, and spellings that meet after a change of case.
const (
	awkwardModules = `types input output outputs inputs enums config internal utilities vars provider pulumi
		class default func go import lambda package type var main init test vendor testdata node_modules typing sys
		context reflect errors fmt string cold-store cold_store coldStore a.b _inputs _utilities __init__ _x
		store store/v1 store/types store/index store/outputs net/http constructor prototype`

	awkwardStems = `Box Box Box Lid box-lid BoxLid Box_lid Box.Lid _Box __Box box $Box Ébox 箱Box
		Any Optional Sequence Mapping Union Literal Enum Typed TypedDict NotRequired None True Final Generator Awaitable
		Object Array String Number Error Promise Map Record Symbol Function Input Output Partial Date undefined
		Context Type Index Init Doc Utilities Outputs Inputs Enums Vars Config Provider Pulumi PulumiTypes
		Resource CustomResource Class Default Package Module Box_test Box_linux Box_arm64 Get New Lookup Con T`

	awkwardSuffixes = `Args ArgsDict Dict State Result Output Input Ptr PtrOutput Array Map ArrayOutput InitArgs OutputArgs Type Resource Enum _ 2`

	awkwardFunctions = `class default delete function new import func go range type list str dict int print exec lambda
		init main index utilities outputs vars config require exports module eval arguments await constructor then
		overload property super get_arm run_test _get __get get-box get.box $get`

	awkwardWords = `class from lambda async await default delete function type func range import package interface var
		in is not None True null undefined new this super self cls yield static enum const go select map chan nil
		str int float bool list dict property staticmethod overload object isinstance warnings typing builtins
		string error len any reflect context ctx errors Pulumi utilities inputs outputs
		args opts options name resourceName resource_name props state result value id ID Id urn URN version
		get exists apply applyT elementType toOutput toString valueOf constructor prototype hasOwnProperty __proto__ then
		getProvider provider providers package items keys values update pop copy isInstance defaults
		_name _type _version _inputs _outputs _enums _utilities _builtins _typing __self__ __props__ __init__ __class__
		__pulumiType __kind _rev ipRange ip_range IpRange IPRange ip-range ip.range iprange
		3dMode max-age $ref @odata.type a/b a"b a'b a\b a*/b ${a} a` + "`b" + ` %s <a> größe aµ ﬁle a箱 x²`

	awkwardEnumValues = `read-only read_only read.only readOnly ReadOnly fast Fast FAST < > <= >= == != * + - _ __ / . 0 1 10 2x 10.5 -1
		None True class default name value mro constructor __proto__ toString _order_ Input Output Ptr Array µ 箱`
)

var awkwardText = []string{
	`"`, `""`, `"""`, `'`, `'''`, "`", `\`, `\\`, `\n`, `\u00`, `\x1`, `\N{`, `C:\users`, "*/", "/*", "//", "#", "${a}", "{a}", "{{a}}",
	"%s", "%d", "100%", "</script>", "<b>", "-->", "&amp;", "@deprecated", "@param a", "[a]", "- item", "1. item", "# Title",
	"Deprecated: ", "go:build x", "+build x", "coding: latin-1", "type: int",
	"\n", "\n\n", "\r\n", "\r", "\t", "  ", " ", "\n    indented\n", "\x00", "\x1b", "\x7f", "\f", "\u0085", "\u00a0",
	"\u2028", "\u2029", "\ufeff", "\u202e", "\ufffd", "é", "箱", "😀", "plain words", "plain words", "0", "false",
}
