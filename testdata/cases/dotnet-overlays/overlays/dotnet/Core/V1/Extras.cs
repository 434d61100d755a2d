using System.Collections.Immutable;

namespace Pulumi.Shed.Types.Inputs.Core.V1
{
    public class LidArgs : ResourceArgs
    {
        [Input("label")]
        public Input<string>? Label { get; set; }
    }
}

namespace Pulumi.Shed.Core.V1
{
    public partial class Box
    {
        public static Box Parse(string name, string kind) => new(name, ImmutableDictionary<string, object?>.Empty.Add("kind", kind));

        public static string PluginVersion => Utilities.Version + " " + ((InvokeOptions?)null).WithDefaults().Version;
    }
}
