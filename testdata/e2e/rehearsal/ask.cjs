// Prints the version of the plugin that a resource of the SDK in the working folder's node_modules asks for.
const load = require("node:module").createRequire(process.cwd() + "/");
const pulumi = load("@pulumi/pulumi");

pulumi.runtime.setMocks({ newResource: (args) => ({ id: args.name, state: {} }), call: () => ({}) }).then(() => {
    const monitor = pulumi.runtime.getMonitor();
    const register = monitor.registerResource.bind(monitor);
    monitor.registerResource = (request, done) => {
        if (request.getCustom()) console.log(request.getVersion());
        return register(request, done);
    };
    return new (load("@pulumi/shed").loft.Ladder)("ladder");
});
