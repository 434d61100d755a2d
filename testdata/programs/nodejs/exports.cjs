// Prints what TypeScript finds in each SDK folder that is given, as gen/internal/harness/sdktest.Exports.
const fs = require("node:fs");
const path = require("node:path");
const ts = require("typescript");

const folders = process.argv.slice(2);
const declarationsIn = (folder) => fs.readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".d.ts"));
const program = ts.createProgram(
    folders.flatMap((folder) => declarationsIn(folder).map((file) => path.join(folder, file))),
    // Names need neither the runtime's types nor the standard library's.
    { noResolve: true, noLib: true, types: [], module: ts.ModuleKind.CommonJS },
);
const checker = program.getTypeChecker();
const exportsOf = (file) => checker.getSymbolAtLocation(program.getSourceFile(file));

/** Adds the members of a class, an interface or an enum's object, and the parameters of a function that takes its inputs by position. */
function addMembers(found, name, declaration) {
    const members = declaration.members ?? (declaration.type && ts.isTypeLiteralNode(declaration.type) ? declaration.type.members : []);
    const isValue = ts.isVariableDeclaration(declaration) && members.length > 0;
    if (ts.isClassDeclaration(declaration) || ts.isInterfaceDeclaration(declaration) || isValue) {
        for (const member of members.filter((m) => m.name)) {
            const key = (member.name.expression ?? member.name).text;
            found[`${name}.${key}`] ||= key !== "isInstance";
        }
    }
    for (const parameter of ts.isFunctionDeclaration(declaration) && !name.endsWith("ProvideDefaults") ? declaration.parameters : []) {
        found[`${name}.${parameter.name.text}`] = !["args", "opts"].includes(parameter.name.text);
    }
}

function addExports(found, prefix, container) {
    for (const exported of checker.getExportsOfModule(container)) {
        const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
        const name = prefix + exported.name;
        // An interface that shares its name with a namespace is passed on as a type alias.
        const passedOn = (exported.declarations ?? []).filter((d) => ts.isTypeAliasDeclaration(d) && ts.isImportTypeNode(d.type));
        const declarations = [...(symbol.declarations ?? []), ...passedOn.flatMap((d) => checker.getTypeAtLocation(d).symbol.declarations)]
            .filter((d) => !ts.isSourceFile(d) && !ts.isModuleDeclaration(d));
        for (const declaration of declarations) {
            found[name] = true;
            addMembers(found, name, declaration);
        }
        if (symbol.flags & ts.SymbolFlags.Module) {
            const inside = {};
            addExports(inside, `${name}.`, symbol);
            // A class lists its static members here again.
            for (const [key, needed] of Object.entries(inside)) {
                found[key] ??= needed && key !== `${name}.prototype`;
            }
        }
    }
}

function view(folder) {
    const found = { [JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8")).name]: true };
    addExports(found, "", exportsOf(path.join(folder, "index.d.ts")));
    for (const name of Object.keys(found)) {
        // An enum is exported twice, and its symbol has the shorter name.
        if (name.startsWith("types.enums.") && name.slice("types.enums.".length) in found) {
            found[name] = false;
        }
    }
    for (const file of declarationsIn(folder)) {
        // A file that declares nothing of the schema only passes on what others do.
        const statements = program.getSourceFile(path.join(folder, file)).statements;
        const declares = (s) => (ts.isModuleDeclaration(s) ? s.body.statements.some(declares) : Boolean(s.name ?? s.declarationList) && !(s.type && ts.isImportTypeNode(s.type)));
        found[`./${file.slice(0, -".d.ts".length)}`] = statements.some(declares) && file !== "utilities.d.ts";
    }
    return found;
}

console.log(JSON.stringify(folders.map(view)));
