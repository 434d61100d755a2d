using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using System.Reflection;
using System.Text.Json;
using System.Threading.Tasks;
using Pulumi;
using Pulumi.Serialization;

record Field(string Name, Value? Value);

record Value(string Kind, JsonElement Scalar, string Type, Field[]? Fields, string? Wrap)
{
    public Field[] Items => Fields ?? Array.Empty<Field>();
}

/// <summary>Turns a step's values into inputs, and what an SDK returns into JSON.</summary>
static class Values
{
    const BindingFlags Instance = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    /// <summary>The classes of resources, by token.</summary>
    public static ILookup<string, Type> Resources = null!;

    /// <summary>The SDK's input classes, by name.</summary>
    public static ILookup<string, Type> InputClasses = null!;

    /// <summary>The resources that the current step takes Outputs from, by name.</summary>
    public static readonly Dictionary<string, CustomResource> Sources = new();

    /// <summary>Builds the object for a parameter. One that may be left out is, if there is nothing to put in it.</summary>
    public static object? Arguments(ParameterInfo parameter, Field[] fields)
        => fields.Length == 0 && parameter.IsOptional ? null : Fill(parameter.ParameterType, fields);

    static object Fill(Type type, Field[] fields)
    {
        var args = Activator.CreateInstance(type)!;
        var properties = type.GetProperties(Instance);
        var wires = new Dictionary<string, FieldInfo>();
        foreach (var member in properties.Concat<MemberInfo>(type.GetFields(Instance)))
        {
            if (member.GetCustomAttribute<InputAttribute>() is { } input)
            {
                wires[input.Name] = member as FieldInfo ?? FieldRead((PropertyInfo)member);
            }
        }
        foreach (var field in fields)
        {
            // A program sets the public property, whose setter may mark a secret.
            var property = properties.Single(p => p.SetMethod?.IsPublic == true && FieldRead(p) == wires[field.Name]);
            property.SetValue(args, Build(field.Value, property.PropertyType));
        }
        return args;
    }

    /// <summary>Every getter of an input starts by loading its field: "ldarg.0", "ldfld" and the field's token.</summary>
    static FieldInfo FieldRead(PropertyInfo property)
        => property.Module.ResolveField(BitConverter.ToInt32(property.GetMethod!.GetMethodBody()!.GetILAsByteArray()!, 2))!;

    static Type? Generic(Type type) => type.IsGenericType ? type.GetGenericTypeDefinition() : null;

    public static object? Build(Value? value, Type type)
    {
        type = Nullable.GetUnderlyingType(type) ?? type;
        var (generic, args) = (Generic(type), type.GenericTypeArguments);
        if (value == null)
        {
            return null;
        }
        if (generic == typeof(Input<>) || Generic(type.BaseType ?? type) == typeof(Input<>))
        {
            var held = (generic == typeof(Input<>) ? type : type.BaseType!).GenericTypeArguments[0];
            var output = typeof(Values).GetMethod(nameof(Wrapped))!.MakeGenericMethod(held).Invoke(null, new[] { Build(value with { Wrap = null }, held), value.Wrap })!;
            return type.GetMethod("op_Implicit", new[] { output.GetType() })!.Invoke(null, new[] { output });
        }
        if (type == typeof(object) && !string.IsNullOrEmpty(value.Wrap))
        {
            return Wrapped(Build(value with { Wrap = null }, type), value.Wrap);
        }
        if (generic == typeof(Union<,>))
        {
            var member = Fit(value, args[0]) >= Fit(value, args[1]) ? 0 : 1;
            return type.GetMethod("FromT" + member)!.Invoke(null, new[] { Build(value, args[member]) });
        }
        return value.Kind switch
        {
            _ when type == typeof(JsonElement) => JsonSerializer.SerializeToElement(Build(value, typeof(object))),
            "list" => Collect(nameof(ListOf), args.FirstOrDefault(), type, value),
            "object" when type != typeof(object) => Fill(type, value.Items),
            "object" when ClassThatFillsIn(value) is { } own => Fill(own, value.Items),
            "map" or "object" => Collect(nameof(MapOf), args.LastOrDefault(), type, value),
            "asset" => new StringAsset(value.Scalar.GetString()!),
            "archive" => new RemoteArchive(value.Scalar.GetString()!),
            "resource" => Helper(value.Type, type),
            _ => Scalar(value.Scalar, type),
        };
    }

    /// <summary>
    /// An input of the type object is given a dictionary, which is the harder case for an SDK. But only a class
    /// can fill in a required constant, so an object that leaves out something required is given as its class.
    /// </summary>
    static Type? ClassThatFillsIn(Value value)
    {
        var own = new[] { "Args", "" }.SelectMany(suffix => InputClasses[value.Type + suffix]).FirstOrDefault();
        var inputs = own?.GetMembers(Instance).Select(member => member.GetCustomAttribute<InputAttribute>());
        return inputs?.Any(input => input is { IsRequired: true } && value.Items.All(item => item.Name != input.Name)) == true ? own : null;
    }

    /// <summary>Makes an Output of a value in the way that a step asks for.</summary>
    public static Output<T> Wrapped<T>(T value, string? wrap) => wrap switch
    {
        "derived" => Source("helper").Urn.Apply(_ => Output.Create(value)),
        "unknown" => Source("pending").Id.Apply(_ => Output.Create(value)),
        "secret" => Output.CreateSecret(value),
        _ => Output.Create(value),
    };

    static CustomResource Source(string name)
        => Sources.GetValueOrDefault(name) ?? (Sources[name] = new CustomResource("sdkforge:index:Source", name, null, null));

    static object? Collect(string method, Type? element, Type type, Value value)
        => typeof(Values).GetMethod(method)!.MakeGenericMethod(element ?? typeof(object)).Invoke(null, new object[] { type, value });

    public static object ListOf<T>(Type type, Value value)
    {
        var items = value.Items.Select(item => (T)Build(item.Value, typeof(T))!).ToList();
        return type == typeof(List<T>) ? items : items.ToImmutableArray();
    }

    public static object MapOf<T>(Type type, Value value)
    {
        var items = value.Items.ToDictionary(item => item.Name, item => (T)Build(item.Value, typeof(T))!);
        return type == typeof(Dictionary<string, T>) ? items : items.ToImmutableDictionary();
    }

    static object Scalar(JsonElement scalar, Type type)
    {
        if (type.IsDefined(typeof(EnumTypeAttribute)))
        {
            // The member is one that the SDK lists, so that a wrong value among them shows.
            var convert = type.GetMethod("op_Explicit")!;
            var wanted = scalar.Deserialize(convert.ReturnType);
            return type.GetProperties().Select(p => p.GetValue(null)!).First(member => convert.Invoke(null, new[] { member })!.Equals(wanted));
        }
        return type != typeof(object) ? scalar.Deserialize(type)! : scalar.ValueKind switch
        {
            JsonValueKind.String => scalar.GetString()!,
            JsonValueKind.Number => scalar.GetDouble(),
            _ => scalar.GetBoolean(),
        };
    }

    /// <summary>Says how well a member of a union suits a value. Zero is not at all.</summary>
    static double Fit(Value value, Type type)
    {
        if (Generic(type) == typeof(Union<,>) || Generic(type)?.Name.StartsWith("InputUnion") == true || Generic(type) == typeof(Input<>))
        {
            return type.GenericTypeArguments.Max(member => Fit(value, member));
        }
        if (type == typeof(object) || type == typeof(JsonElement))
        {
            return 0.01;
        }
        if (type.IsGenericType)
        {
            var suits = value.Kind == (type.Name.Contains("Dictionary") || type.Name.Contains("Map") ? "map" : "list");
            return !suits ? 0 : value.Items.Select(item => Fit(item.Value!, type.GenericTypeArguments[^1])).DefaultIfEmpty(1).Min();
        }
        return value.Kind switch
        {
            // Of the classes whose names start with the type's, the shortest is the type's own.
            "object" when type.IsSubclassOf(typeof(InputArgs)) => type.Name.StartsWith(value.Type, StringComparison.OrdinalIgnoreCase) ? 1 + 1.0 / type.Name.Length : 0.1,
            "asset" => type.IsAssignableFrom(typeof(Asset)) ? 1 : 0,
            "archive" => type.IsAssignableFrom(typeof(Archive)) ? 1 : 0,
            "resource" => Resources[value.Type].Any(type.IsAssignableFrom) ? 1 : 0,
            "scalar" when type.IsValueType || type == typeof(string) => Succeeds(() => Scalar(value.Scalar, type)) ? 1 : 0,
            _ => 0,
        };
    }

    static bool Succeeds(Action action)
    {
        try
        {
            action();
            return true;
        }
        catch (Exception error) when (error is JsonException or InvalidOperationException)
        {
            return false;
        }
    }

    /// <summary>Returns a resource that only serves as an input. It is looked up by its URN, so it needs no arguments.</summary>
    static object Helper(string token, Type wanted)
    {
        if (Resources[token].FirstOrDefault(wanted.IsAssignableFrom)?.GetConstructors().Single() is not { } constructor)
        {
            return new CustomResource(token, "helper", null, null);
        }
        var options = (ResourceOptions)Activator.CreateInstance(constructor.GetParameters()[2].ParameterType)!;
        options.Urn = $"urn:pulumi:stack::project::{token}::helper";
        return constructor.Invoke(new object?[] { "helper", null, options });
    }

    /// <summary>Reads every member, and notes each class. Of the resources, only the step's subject is gone into.</summary>
    public static async Task<object?> Read(object? value, bool isSubject = false)
    {
        switch (value)
        {
            case null or string or bool or int or double or JsonElement { ValueKind: not JsonValueKind.Undefined }:
                return value;
            case JsonElement:
                return null;
            case Task task:
                await task;
                return task.GetType().GenericTypeArguments.FirstOrDefault()?.Name == "VoidTaskResult" ? null : await Read(task.GetType().GetProperty("Result")?.GetValue(task));
            case IOutput output:
                var data = await output.GetDataAsync();
                var inner = await Read(data.Value);
                return data.IsSecret ? new Dictionary<string, object?> { [Constants.SpecialSigKey] = Constants.SpecialSecretSig, ["value"] = inner } : inner;
            case IUnion union:
                return await Read(union.Value);
            case Resource resource when !isSubject:
                return $"({value.GetType().Name} {await Read(resource.Urn)})";
            case AssetOrArchive asset:
                return $"({value.GetType().Name} {asset.Value})";
            case IDictionary map:
                return await ReadAll(map.Keys.Cast<string>().Select(key => (key, map[key])));
            case IList list:
                var isDefault = list.GetType().GetProperty("IsDefault")?.GetValue(list) is true;
                return isDefault ? null : await Task.WhenAll(list.Cast<object?>().Select(item => Read(item)));
            case ValueType:
                return $"({value.GetType().Name} {value})";
            default:
                var members = value.GetType().GetProperties().Select(p => (p.Name, p.GetValue(value)))
                    .Concat(value.GetType().GetFields().Select(f => (f.Name, f.GetValue(value))));
                return await ReadAll(members.Append(("(class)", value.GetType().Name)));
        }
    }

    static async Task<object> ReadAll(IEnumerable<(string Name, object? Value)> members)
    {
        var result = new Dictionary<string, object?>();
        foreach (var (name, value) in members)
        {
            result[name] = await Read(value);
        }
        return result;
    }
}
