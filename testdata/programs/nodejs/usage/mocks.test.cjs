const sinon = require("sinon");

const fake = { Small: "fake" };

// Each test gets an SDK of which nothing has been read. The runtime is loaded only once, since that is slow.
const mockRuntime = require("@pulumi/pulumi");
jest.mock("@pulumi/pulumi", () => mockRuntime);
let shed;
beforeEach(() => {
    jest.resetModules();
    shed = require("@pulumi/shed");
});
afterEach(() => {
    jest.restoreAllMocks();
    sinon.restore();
});

test("what has been read survives resetModules", () => {
    const read = () => [shed.store, shed.store.Size, shed.store.Box, shed.store.getBox];
    const before = read();
    jest.resetModules();
    read().forEach((value, i) => expect(value).toBe(before[i]));
});

test.each([
    ["jest", (...args) => jest.replaceProperty(...args), () => jest.restoreAllMocks()],
    ["sinon", (...args) => sinon.replace(...args), () => sinon.restore()],
])("%s replaces a module and an enum that have not been read", (_, replace, restore) => {
    replace(shed, "Finish", fake);
    replace(shed, "store", fake);
    expect([shed.Finish, shed.store]).toEqual([fake, fake]);
    restore();
    expect([shed.Finish.Matt, shed.store.Size.Small]).toEqual(["matt", "small"]);
});

test("sinon replaces and stubs a function that has been read", () => {
    const { getBox, getBoxOutput } = shed.store;
    sinon.replace(shed.store, "getBox", () => "replaced");
    sinon.stub(shed.store, "getBoxOutput").returns("stubbed");
    expect([shed.store.getBox(), shed.store.getBoxOutput()]).toEqual(["replaced", "stubbed"]);
    sinon.restore();
    expect([shed.store.getBox, shed.store.getBoxOutput]).toEqual([getBox, getBoxOutput]);
});

test("jest spies on a function", () => {
    jest.spyOn(shed.store, "getBox").mockReturnValue("spied");
    expect(shed.store.getBox()).toBe("spied");
    jest.restoreAllMocks();
    expect(shed.store.getBox).toBe(require("@pulumi/shed/store/getBox").getBox);
});

test("a spy on a getter stays in place when it calls the original", () => {
    const spy = jest.spyOn(shed.store, "Box", "get");
    expect([shed.store.Box.name, shed.store.Box.name]).toEqual(["Box", "Box"]);
    expect(spy).toHaveBeenCalledTimes(2);
});

test("a name can be assigned before it is read, and read when it is frozen", () => {
    shed.Rack = fake;
    expect(shed.Rack).toBe(fake);
    expect(Object.freeze(shed.store).Box.name).toBe("Box");
});

test("the whole package can be mocked automatically", () => {
    const mocked = jest.createMockFromModule("@pulumi/shed");
    expect(jest.isMockFunction(mocked.store.getBox)).toBe(true);
    expect(mocked.store.Size.Small).toBe("small");
});

test("the configuration is read every time", () => {
    expect(shed.config.region).toBe("north");
    mockRuntime.runtime.setConfig("shed:region", "south");
    expect(shed.config.region).toBe("south");
});

test("with eagerModules, modules are loaded at once and classes stay getters", () => {
    const eager = require("eager-shed");
    const store = require("eager-shed/store");
    jest.resetModules();
    expect(eager.store).toBe(store);
    expect(eager.store.Box.name).toBe("Box");
    jest.spyOn(eager.store, "Box", "get").mockReturnValue(fake);
    expect(eager.store.Box).toBe(fake);
});
