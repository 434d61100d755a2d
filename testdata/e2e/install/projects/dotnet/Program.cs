using Farm.Yard;
using Pulumi.HayLoft;
using Pulumi.Shed;

var box = new Box("box", new() { Label = "nails" });
_ = new Bale("bale", new() { Label = box.Label });
_ = new Cart("cart", new() { Load = box });
