
class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var westLid = com.pulumi.shed.west.inputs.LidArgs.builder().grade(com.pulumi.shed.east.enums.Grade.Low).build();
            var eastLid = com.pulumi.shed.east.inputs.LidArgs.builder().grade(com.pulumi.shed.west.enums.Grade.High).build();
            e.expectSent(new com.pulumi.shed.east.Box("east", com.pulumi.shed.east.BoxArgs.builder().lid(westLid).build()), "{lid: {grade: low}}");
            e.expectSent(new com.pulumi.shed.west.Box("west", com.pulumi.shed.west.BoxArgs.builder().lid(eastLid).build()), "{lid: {grade: high}}");
        });
    }
}
