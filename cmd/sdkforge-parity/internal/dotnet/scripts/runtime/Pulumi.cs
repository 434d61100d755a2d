// A declaration of the part of Pulumi's .NET runtime that SDKs and simple programs name. It has no behaviour.
// It lets the compiler check an SDK on a machine that cannot restore the NuGet package.
#pragma warning disable CS0626, CS0824 // "extern" stands for a body that is left out.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Text.Json;
using System.Threading.Tasks;

namespace Pulumi.Serialization
{
    internal static class Namespace { }
}

namespace Pulumi.Utilities
{
    public static class OutputUtilities
    {
        public static extern Task<bool> GetIsKnownAsync<T>(Output<T> output);
        public static extern Task<T> GetValueAsync<T>(Output<T> output);
    }
}

namespace Pulumi
{
    public sealed class Output<T>
    {
        private Output() { }
        public extern Output<ValueTuple> Apply(Func<T, Task> func);
        public extern Output<R> Apply<R>(Func<T, R> func);
        public extern Output<R> Apply<R>(Func<T, Task<R>> func);
        public extern Output<R> Apply<R>(Func<T, Input<R>?> func);
        public extern Output<R> Apply<R>(Func<T, Output<R>?> func);
    }

    public static class Output
    {
        public static extern Output<T> Create<T>(T value);
        public static extern Output<T> Create<T>(Task<T> value);
        public static extern Output<T> CreateSecret<T>(T value);
        public static extern Output<T> CreateSecret<T>(Task<T> value);
        public static extern Output<T> CreateSecret<T>(Output<T> value);
        public static extern Output<T> Unsecret<T>(Output<T> output);
        public static extern Task<bool> IsSecretAsync<T>(Output<T> output);
        public static extern Output<ImmutableArray<T>> All<T>(IEnumerable<Output<T>> outputs);
        public static extern Output<ImmutableArray<T>> All<T>(params Input<T>[] inputs);
        public static extern Output<ImmutableArray<T>> All<T>(params Output<T>[] outputs);
        public static extern Output<(A, B)> Tuple<A, B>(Input<A> first, Input<B> second);
        public static extern Output<(A, B)> Tuple<A, B>(Output<A> first, Output<B> second);
    }

    public class Input<T>
    {
        private protected Input() { }
        public static extern implicit operator Input<T>(T value);
        public static extern implicit operator Input<T>(Output<T> value);
        public static extern implicit operator Output<T>(Input<T> input);
    }

    public sealed class InputList<T> : Input<ImmutableArray<T>>, IEnumerable
    {
        public extern void Add(params Input<T>[] inputs);
        public extern void Add(InputList<T> inputs);
        extern IEnumerator IEnumerable.GetEnumerator();
        public static extern implicit operator InputList<T>(T value);
        public static extern implicit operator InputList<T>(Output<T> value);
        public static extern implicit operator InputList<T>(Input<T> value);
        public static extern implicit operator InputList<T>(T[] values);
        public static extern implicit operator InputList<T>(List<T> values);
        public static extern implicit operator InputList<T>(ImmutableArray<T> values);
        public static extern implicit operator InputList<T>(Output<ImmutableArray<T>> values);
    }

    public sealed class InputMap<T> : Input<ImmutableDictionary<string, T>>, IEnumerable
    {
        public extern Input<T> this[string key] { set; }
        public extern void Add(string key, Input<T> value);
        extern IEnumerator IEnumerable.GetEnumerator();
        public static extern implicit operator InputMap<T>(Dictionary<string, T> values);
        public static extern implicit operator InputMap<T>(ImmutableDictionary<string, T> values);
        public static extern implicit operator InputMap<T>(Output<ImmutableDictionary<string, T>> values);
    }

    public readonly struct Union<T0, T1>
    {
        public extern T0 AsT0 { get; }
        public extern T1 AsT1 { get; }
        public static extern implicit operator Union<T0, T1>(T0 value);
        public static extern implicit operator Union<T0, T1>(T1 value);
    }

    public sealed class InputUnion<T0, T1> : Input<Union<T0, T1>>
    {
        public static extern implicit operator InputUnion<T0, T1>(T0 value);
        public static extern implicit operator InputUnion<T0, T1>(T1 value);
        public static extern implicit operator InputUnion<T0, T1>(Union<T0, T1> value);
        public static extern implicit operator InputUnion<T0, T1>(Input<T0> value);
        public static extern implicit operator InputUnion<T0, T1>(Input<T1> value);
        public static extern implicit operator InputUnion<T0, T1>(Output<T0> value);
        public static extern implicit operator InputUnion<T0, T1>(Output<T1> value);
        public static extern implicit operator InputUnion<T0, T1>(Output<Union<T0, T1>> value);
    }

    public sealed class InputJson : Input<JsonElement>
    {
        public static extern implicit operator InputJson(string json);
        public static extern implicit operator InputJson(JsonElement element);
        public static extern implicit operator InputJson(Output<JsonElement> element);
    }

    public abstract class AssetOrArchive { }
    public abstract class Asset : AssetOrArchive { }
    public abstract class Archive : AssetOrArchive { }

    public abstract class InputArgs { }
    public abstract class ResourceArgs : InputArgs { public static readonly ResourceArgs Empty = null!; }
    public abstract class InvokeArgs : InputArgs { public static readonly InvokeArgs Empty = null!; }
    public abstract class CallArgs : InputArgs { public static readonly CallArgs Empty = null!; }
    public sealed class DictionaryResourceArgs : ResourceArgs { public extern DictionaryResourceArgs(ImmutableDictionary<string, object?> dictionary); }
    public sealed class DictionaryInvokeArgs : InvokeArgs { public extern DictionaryInvokeArgs(ImmutableDictionary<string, object?> dictionary); }

    public class Resource
    {
        private protected Resource() { }
        public extern Output<string> Urn { get; }
        public extern string GetResourceName();
        public extern string GetResourceType();
    }

    public class CustomResource : Resource
    {
        public extern CustomResource(string type, string name, ResourceArgs? args, CustomResourceOptions? options = null);
        public extern CustomResource(string type, string name, ResourceArgs? args, CustomResourceOptions? options = null, RegisterPackageRequest? registerPackageRequest = null);
        public extern Output<string> Id { get; }
    }

    public class ProviderResource : CustomResource
    {
        public extern ProviderResource(string package, string name, ResourceArgs args, CustomResourceOptions? options = null);
        public extern ProviderResource(string package, string name, ResourceArgs args, CustomResourceOptions? options = null, RegisterPackageRequest? registerPackageRequest = null);
    }

    public class ComponentResource : Resource
    {
        public extern ComponentResource(string type, string name, ComponentResourceOptions? options = null);
        public extern ComponentResource(string type, string name, ResourceArgs? args, ComponentResourceOptions? options = null, bool remote = false);
        public extern ComponentResource(string type, string name, ResourceArgs? args, ComponentResourceOptions? options, bool remote, RegisterPackageRequest? registerPackageRequest = null);
        protected extern void RegisterOutputs();
    }

    public sealed class Alias { public Input<string>? Type { get; set; } }

    public abstract class ResourceOptions
    {
        public Input<string>? Id { get; set; }
        public string? Version { get; set; }
        public string? PluginDownloadURL { get; set; }
        public extern List<Input<Alias>> Aliases { get; set; }
        public extern List<string> ReplaceOnChanges { get; set; }
        public extern List<ResourceTransformation> ResourceTransformations { get; set; }
    }

    public delegate ResourceTransformationResult? ResourceTransformation(ResourceTransformationArgs args);
    public readonly struct ResourceTransformationArgs { public extern Resource Resource { get; } }
    public readonly struct ResourceTransformationResult { }

    public sealed class CustomResourceOptions : ResourceOptions
    {
        public extern List<string> AdditionalSecretOutputs { get; set; }
        public static extern CustomResourceOptions Merge(CustomResourceOptions? first, CustomResourceOptions? second);
    }

    public sealed class ComponentResourceOptions : ResourceOptions
    {
        public static extern ComponentResourceOptions Merge(ComponentResourceOptions? first, ComponentResourceOptions? second);
    }

    public class InvokeOptions
    {
        public string? Version { get; set; }
        public string? PluginDownloadURL { get; set; }
    }

    public class InvokeOutputOptions : InvokeOptions { }
    public class CallOptions { }

    public sealed class RegisterPackageRequest
    {
        public sealed class PackageParameterization { public extern PackageParameterization(string name, string version, byte[] value); }

        public extern RegisterPackageRequest(string name, string version, string? downloadUrl, Dictionary<string, byte[]>? checksums = null,
            PackageParameterization? parameterization = null, PackageParameterization? extension = null);
    }

    public sealed class Deployment { public static extern DeploymentInstance Instance { get; } }

    public sealed class DeploymentInstance
    {
        public extern Task InvokeAsync(string token, InvokeArgs args, InvokeOptions? options = null, RegisterPackageRequest? package = null);
        public extern Task<T> InvokeAsync<T>(string token, InvokeArgs args, InvokeOptions? options = null, RegisterPackageRequest? package = null);
        public extern Task<T> InvokeSingleAsync<T>(string token, InvokeArgs args, InvokeOptions? options = null, RegisterPackageRequest? package = null);
        public extern Output<T> Invoke<T>(string token, InvokeArgs args, InvokeOptions? options = null, RegisterPackageRequest? package = null);
        public extern Output<T> InvokeSingle<T>(string token, InvokeArgs args, InvokeOptions? options = null, RegisterPackageRequest? package = null);
        public extern void Call(string token, CallArgs args, Resource? self = null, CallOptions? options = null, RegisterPackageRequest? package = null);
        public extern Output<T> Call<T>(string token, CallArgs args, Resource? self = null, CallOptions? options = null, RegisterPackageRequest? package = null);
    }

    public sealed class Config
    {
        public extern Config(string? name = null);
        public extern string? Get(string key);
        public extern bool? GetBoolean(string key);
        public extern int? GetInt32(string key);
        public extern double? GetDouble(string key);
        [return: System.Diagnostics.CodeAnalysis.MaybeNull] public extern T GetObject<T>(string key);
    }

    public static class Log { public static extern void Warn(string message, Resource? resource = null, int? streamId = null, bool? ephemeral = null); }

    public class RunException : Exception { public extern RunException(string message); }

    [AttributeUsage(AttributeTargets.Field | AttributeTargets.Property)]
    public sealed class InputAttribute : Attribute { public extern InputAttribute(string name, bool required = false, bool json = false); }

    [AttributeUsage(AttributeTargets.Property)]
    public sealed class OutputAttribute : Attribute { public extern OutputAttribute(string? name = null); }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class OutputTypeAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Constructor)]
    public sealed class OutputConstructorAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Parameter)]
    public sealed class OutputConstructorParameterAttribute : Attribute
    {
        public extern OutputConstructorParameterAttribute(string name);
        public extern string Name { get; }
    }

    [AttributeUsage(AttributeTargets.Struct)]
    public sealed class EnumTypeAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Class)]
    public class ResourceTypeAttribute : Attribute { public extern ResourceTypeAttribute(string type, string? version); }
}
