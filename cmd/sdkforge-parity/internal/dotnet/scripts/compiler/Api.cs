using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

/// <summary>States an assembly's public types as "Name" and their members as "Name#Member", with what ties them to the wire.</summary>
static class Api
{
    static readonly SymbolDisplayFormat Full = new(
        typeQualificationStyle: SymbolDisplayTypeQualificationStyle.NameAndContainingTypesAndNamespaces,
        genericsOptions: SymbolDisplayGenericsOptions.IncludeTypeParameters,
        miscellaneousOptions: SymbolDisplayMiscellaneousOptions.UseSpecialTypes | SymbolDisplayMiscellaneousOptions.IncludeNullableReferenceTypeModifier);

    public static void State(Compilation compilation, IDictionary<string, string> facts) => Visit(compilation.Assembly.GlobalNamespace, facts);

    static void Visit(INamespaceOrTypeSymbol parent, IDictionary<string, string> facts)
    {
        foreach (var child in parent.GetMembers().OfType<INamespaceOrTypeSymbol>())
        {
            if (child is INamedTypeSymbol { DeclaredAccessibility: Accessibility.Public } type)
            {
                StateType(type, facts);
            }
            if (child.DeclaredAccessibility == Accessibility.Public)
            {
                Visit(child, facts);
            }
        }
    }

    static void StateType(INamedTypeSymbol type, IDictionary<string, string> facts)
    {
        var name = Spell(type);
        var bases = type.Interfaces.Prepend(type.BaseType!).Where(b => b.SpecialType == SpecialType.None).Select(Spell).ToList();
        facts[name] = Words(
            Attributes(type), type.IsStatic ? "static" : type.IsAbstract ? "abstract" : type.IsSealed && type.IsReferenceType ? "sealed" : "",
            type.IsReadOnly ? "readonly" : "", type.TypeKind.ToString().ToLowerInvariant(), bases.Count > 0 ? ": " + string.Join(", ", bases) : "");

        var wires = WireAttributes(type);
        foreach (var member in type.GetMembers())
        {
            // Overlays call a resource's internal constructor.
            var isInternalConstructor = member is IMethodSymbol { MethodKind: MethodKind.Constructor, DeclaredAccessibility: Accessibility.Internal } && !type.IsAbstract;
            if (member.DeclaredAccessibility is not (Accessibility.Public or Accessibility.Protected) && !isInternalConstructor)
            {
                continue;
            }
            var start = Words(Attributes(member), wires.GetValueOrDefault(member.Name, ""), member.IsStatic ? "static" : "", isInternalConstructor ? "internal" : "");
            switch (member)
            {
                case IFieldSymbol field:
                    var constant = field.HasConstantValue ? "= " + SymbolDisplay.FormatPrimitive(field.ConstantValue!, true, false) : "";
                    facts[$"{name}#{field.Name}"] = Words(start, field.IsReadOnly ? "readonly" : "", Spell(field.Type), constant);
                    break;
                case IPropertySymbol property:
                    var accessors = property.SetMethod?.DeclaredAccessibility == Accessibility.Public ? "{ get; set; }" : "{ get; }";
                    facts[$"{name}#{property.Name}"] = Words(start, Spell(property.Type), accessors, type.IsValueType ? EnumValue(property) : "");
                    break;
                case IMethodSymbol { AssociatedSymbol: null } method:
                    // The last parameter's type tells the overloads of an SDK apart.
                    var last = method.Parameters.LastOrDefault()?.Type;
                    var overload = (last?.SpecialType == SpecialType.System_Object ? "object" : last?.Name) + (isInternalConstructor ? ", internal" : "");
                    var parameters = method.Parameters.Select(p => Words(Spell(p.Type), p.Name, p.HasExplicitDefaultValue ? "= null" : ""));
                    facts[$"{name}#{method.Name}({overload})"] = Words(start, Spell(method.ReturnType), $"({string.Join(", ", parameters)})");
                    break;
            }
        }
    }

    /// <summary>Finds, by the name of a public member, what private members say about its name on the wire.</summary>
    static Dictionary<string, string> WireAttributes(INamedTypeSymbol type)
    {
        var wires = new Dictionary<string, string>();
        var members = type.GetMembers();

        // An output class takes its fields in their order.
        if (type.InstanceConstructors.FirstOrDefault(c => Find(c, "OutputConstructorAttribute") != null) is { } constructor)
        {
            foreach (var (field, parameter) in members.OfType<IFieldSymbol>().Zip(constructor.Parameters))
            {
                var wire = Find(parameter, "OutputConstructorParameterAttribute")?.ConstructorArguments[0].Value ?? parameter.Name;
                wires[field.Name] = $"[From({SymbolDisplay.FormatLiteral((string)wire, true)})]";
            }
        }

        // An input may be sent from a private field, or from a private property that reads one.
        var sent = new Dictionary<string, string>();
        foreach (var member in members.Where(m => m.DeclaredAccessibility == Accessibility.Private && Find(m, "InputAttribute") != null))
        {
            sent[member is IPropertySymbol property ? FieldRead(property)! : member.Name] = Attributes(member);
        }
        foreach (var property in members.OfType<IPropertySymbol>().Where(_ => sent.Count > 0))
        {
            if (FieldRead(property) is { } field && sent.TryGetValue(field, out var attribute))
            {
                wires[property.Name] = attribute;
            }
        }
        return wires;
    }

    static string? FieldRead(IPropertySymbol property) => property.GetMethod!.DeclaringSyntaxReferences[0].GetSyntax().DescendantNodes()
        .OfType<IdentifierNameSyntax>().Select(name => name.Identifier.ValueText)
        .FirstOrDefault(name => property.ContainingType.GetMembers(name).Any(member => member is IFieldSymbol));

    static string EnumValue(IPropertySymbol property)
    {
        var argument = property.DeclaringSyntaxReferences[0].GetSyntax().DescendantNodes().OfType<ArgumentSyntax>().LastOrDefault();
        return argument?.GetLastToken().Value switch
        {
            null => "",
            string text => "= " + SymbolDisplay.FormatLiteral(text, true),
            _ => "= " + double.Parse(argument.ToString(), CultureInfo.InvariantCulture).ToString(CultureInfo.InvariantCulture),
        };
    }

    static AttributeData? Find(ISymbol symbol, string name) => symbol.GetAttributes().FirstOrDefault(a => a.AttributeClass!.Name == name);

    /// <summary>Spells the attributes. A deprecation's message is left out, as descriptions are.</summary>
    static string Attributes(ISymbol symbol) => Words(symbol.GetAttributes().Select(attribute =>
    {
        var name = attribute.AttributeClass!.Name[..^"Attribute".Length];
        var arguments = name == "Obsolete" ? "" : string.Join(", ", attribute.ConstructorArguments.Select(a => a.ToCSharpString()));
        return arguments == "" ? $"[{name}]" : $"[{name}({arguments})]";
    }).OrderBy(text => text, System.StringComparer.Ordinal).ToArray());

    static string Spell(ITypeSymbol type) => type.ToDisplayString(Full);

    static string Words(params string[] words) => string.Join(' ', words.Where(word => word != ""));
}
