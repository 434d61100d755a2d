package lint

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/schema"
)

// pattern compiles a regular expression that ignores case when it is first used, so that no other command pays for it.
func pattern(text string) func(string) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)` + text) })
	return func(s string) bool { return compiled().MatchString(s) }
}

// These match a name as lower-case words with a space before each.
var (
	// namesCredential is enough unless the description speaks against it.
	namesCredential = pattern(` (password|passwd|passphrase|pwd|\w+ pass|secret|token|psk|credentials|kubeconfig|kube config|apikey|` +
		`(api|app|application|account|activation|auth|authentication|authorization|access|client|license|master|private|sas|secret|shared|subscription|tsig) key)s?$`)
	// namesPerhaps needs a description that speaks for it.
	namesPerhaps = pattern(` (key|credential|auth|authorization|value|connection string|dsn|conninfo|pin)$`)
	// namesNoCredential is a token for paging or for counting, a key that is handed out, or a question about a credential.
	namesNoCredential = pattern(` (next|page|paging|pagination|continuation|skip|sync|change|lock|idempotency|client|request|creation|type|version|max|stop|by|first) (token|pass)s?$|` +
		` (public|publishable|site|host|partition|kms)( \w+)? key( token)?$|^ (is|has|use|enable|require|allow|include|generate|reset|show|send) |` +
		` (image pull|existing|tls|cert|certificate|kubernetes|default) secrets?$`)
)

// These match the first sentence of a description.
var (
	// describesPointer is a name, a path or an id that leads to a credential.
	describesPointer = pattern(`^\W*((\w+ ){0,3})(names?|paths?|file ?names?|arns?|ids?|identifiers?|uuid|references?|urls?|uris?|location|version|type|number|flag)\b( \(\w+\))? (of|to|for|that|where|which|in)\b|` +
		`^\W*(\w+ ){0,3}(key|secret|token|client) (id|name|arn|path|file)\b|\bamazon resource name\b|\bpublic\b[\w ]* identifier|^\W*(whether|if|indicates|enables?|selects?)\b|\bidempoten|\b(masked|redacted|obfuscated|truncated)\b`)
	describesCredential = pattern(`^\W*(\w+ ){0,3}(password|passphrase|(api|private|secret|access|primary|secondary|shared|license) key|(auth|access|api|bearer) token|secret value|connection string)` +
		`\b( (that|to|for|used|of|sent|with|in|associated|corresponding)\b|\W*$)`)
	// describesChoice is a setting with a few values, anywhere in the description.
	describesChoice = pattern(`\b(valid|possible|allowed|available|accepted) values\b`)
	// describesAddress is one for logging in, which holds the password that stands beside it.
	describesAddress = pattern(`\b(uri|url) for connecting\b|\bconnection (uri|url)\b`)
	// describesSensitive is how Terraform's documentation, and some authors, mark a value.
	describesSensitive = pattern(`\((\w+, )*sensitive(, \w+)*\)|\bthis (\w+ )?is (a )?(sensitive|secret)\b`)
)

// forms are the words at the end of a name that only say how a credential is written. "wo" is Terraform's write-only.
var forms = []string{"wo", "value", "base", "b", "64", "pem", "pkcs", "8", "openssh", "encoded", "raw", "json", "data", "content", "contents", "material", "text", "plaintext"}

// lastLetters spare nearly all of a large schema's properties from the patterns above.
var lastLetters = []string{"word", "wd", "phrase", "pass", "secret", "token", "psk", "config", "key", "credential", "auth", "zation", "string", "dsn", "info", "pin", "uri"}

// isCredential reports whether a property holds a credential itself. siblings are the properties beside it.
func isCredential(p *schema.Property, siblings []*schema.Property, owner *pair.Item) bool {
	if reach.Innermost(p.Type).Kind != schema.KindString || p.Const != nil {
		return false
	}
	if strings.Contains(p.Description, "ensitive") && describesSensitive(p.Description) {
		return true
	}
	if !mayEndWell(p.Name) {
		return false
	}
	name, text := wordsOf(p.Name), firstSentence(p.Description)
	switch {
	case strings.HasSuffix(name, " uri"):
		return describesAddress(text) && reach.Named(siblings, "password") != nil
	case namesNoCredential(name) || describesPointer(text) || describesChoice(p.Description):
		return false
	case p.Type.Kind.IsCollection() != strings.HasSuffix(name, "s") && !strings.HasSuffix(name, " credentials") && !strings.HasSuffix(name, " pass"):
		return false // A map that is named for one credential, or a string that is named for many, holds settings for them.
	case (name == " value" || name == " plaintext") && strings.HasSuffix(owner.Name, "Secret"):
		return true
	case strings.HasSuffix(name, " access key") && !strings.HasSuffix(name, " secret access key") && hasSecretHalf(siblings):
		return false // It is the id of a pair.
	case p.Type.Kind.IsCollection() && strings.HasSuffix(name, " secrets"), name == " secret key" && isSelector(owner):
		return false // These commonly name the entries of a store of secrets.
	default:
		return namesCredential(name) || namesPerhaps(name) && describesCredential(text)
	}
}

func mayEndWell(name string) bool {
	name = strings.TrimSuffix(strings.ToLower(name), "s")
	ends := func(end string) bool { return strings.HasSuffix(name, strings.TrimSuffix(end, "s")) }
	return slices.ContainsFunc(lastLetters, ends) || slices.ContainsFunc(forms, ends)
}

// wordsOf splits a name into words, and drops the forms at its end.
func wordsOf(name string) string {
	words := strings.Fields(strcase.ToDelimited(name, ' '))
	for len(words) > 1 && slices.Contains(forms, words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	return " " + strings.Join(words, " ")
}

// hasSecretHalf reports a secretKey or the like.
func hasSecretHalf(siblings []*schema.Property) bool {
	return slices.ContainsFunc(siblings, func(p *schema.Property) bool { return strings.Contains(strings.ToLower(p.Name), "secret") })
}

// isSelector reports a type that says where a secret is.
func isSelector(it *pair.Item) bool {
	return it.IsType() && (strings.Contains(it.Name, "Selector") || strings.Contains(it.Name, "Ref") || reach.Named(it.Object.Properties, "secretName") != nil)
}

var markup = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("<[^>]*>|[`*_]|^\\s*\\([^)]*\\)") })

// firstSentence returns that of a description, without markup, and without a remark such as "(Optional)" before it.
func firstSentence(description string) string {
	text := strings.Join(strings.Fields(markup().ReplaceAllString(description[:min(len(description), 600)], "")), " ")
	for _, remark := range []string{"Optional. ", "Required. ", "Output only. ", "Input only. ", "Immutable. "} {
		text = strings.TrimPrefix(text, remark)
	}
	sentence, _, _ := strings.Cut(text, ". ")
	return sentence
}
