package rules

// Lint holds the rules about one schema, which is valid and probably not what its author meant.
// Here a rule's Risk is what the SDK's users suffer, and its Advice the cure.
var Lint = &Section{Title: "Lint"}

const markSecret = "In provider/resources.go, set Secret: tfbridge.True() in the field's SchemaInfo, under Fields or, for a setting, under Config."

// The rules of sdkforge lint.
var (
	CredentialNotSecret = Lint.add(Rule{
		Name: "credential-not-secret", Kind: Doubt, Summary: "A credential is not secret",
		Purpose: "A string's name, with its description, says that it is a password, a private key or the like. " +
			"It is not secret, and a program can reach it without passing through a secret.",
		Risk:   "It shows in previews and logs, and is stored in the state as plain text.",
		Advice: `Set "secret": true on it.`, Bridged: markSecret,
	})
	SecretInconsistent = Lint.add(Rule{
		Name: "secret-inconsistent", Kind: Doubt, Summary: "A value is secret in one place and plain in another",
		Purpose: "It is secret on a resource and plain in the result of the function that looks that resource up, " +
			"or it is secret in only one of the config and the provider.",
		Risk:   "The plain way shows in previews and in the state what the other hides.",
		Advice: `Set "secret": true here too.`, Bridged: markSecret,
	})
	DeprecatedInText = Lint.add(Rule{
		Name: "deprecated-without-message", Kind: Doubt, Summary: "Only the description says that it is deprecated",
		Purpose: "A resource, function, property or enum value calls itself deprecated, and has no `deprecationMessage`.",
		Risk:    "No editor, compiler or preview warns its users before it goes.",
		Advice:  "Give it a deprecationMessage that says what to use instead.",
		Bridged: "In provider/resources.go, set DeprecationMessage in its ResourceInfo, DataSourceInfo or SchemaInfo.",
	})
	TerraformImport = Lint.add(Rule{
		Name: "terraform-import", Kind: Doubt, Summary: "The import section gives Terraform's command",
		Purpose: "The section \"Import\" of a resource's description has the command `terraform import`.",
		Risk:    "Whoever follows it runs a command that they do not have, with a type that Pulumi does not know.",
		Advice:  `Write "pulumi import", the resource's token, a name and the ID.`,
		Bridged: "In provider/resources.go, set Docs.ImportDetails in its ResourceInfo, or correct the text with DocRules.EditRules.",
	})
	NameTaken = Lint.add(Rule{
		Name: "name-not-usable", Kind: Doubt, Summary: "A language has to use another name",
		Purpose: "The usual name is taken, or is no identifier, in one of the chosen languages.",
		Risk:    "Programs have to write a name that the schema and the registry's pages do not show.",
		Advice:  "Rename it before it is released.",
		Bridged: "Before it is released, give it another Tok or Name in provider/resources.go.",
	})
)
