using Pulumi.Shed.Yard.Inputs;
using static Pulumi.Shed.Store.GetBigBox;
using Attic = Pulumi.Barn.Loft;
using Things = Pulumi.Shed.Store;

Things.BigBox box = new("box", new() { Lid = new Things.Inputs.LidArgs(), Size = Things.Size.Small.ToString() });
_ = new Things.BigBoxArgsResource("odd");
_ = new Things.Inputs.TagArgs { Text = "a" };
_ = Invoke(new() { Name = "a" });
_ = new Attic("loft").Stock.Apply(stock => stock.Litres);
