// Prints what TypeScript finds in each SDK folder that is given, as a list of sdktest.Export.
const fs = require("node:fs");
const path = require("node:path");
const ts = require("typescript");

const folders = process.argv.slice(2);
const declarationsIn = (folder) => fs.readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".d.ts"));
const program = ts.createProgram(
    folders.flatMap((folder) => declarationsIn(folder).map((file) => path.join(folder, file))),
    // The names of other packages stay as they are written, so none has to be read.
    { noResolve: true, noLib: true, types: [], module: ts.ModuleKind.CommonJS },
);
const checker = program.getTypeChecker();

/** Follows imports, exports and the type aliases that pass on an interface, to the declarations behind a symbol. */
function declarationsOf(exported) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    return [...new Set([...(exported.declarations ?? []), ...(symbol.declarations ?? [])])]
        .flatMap((d) => (ts.isTypeAliasDeclaration(d) && ts.isImportTypeNode(d.type) ? checker.getTypeAtLocation(d).symbol.declarations : [d]))
        .filter((d) => ts.isClassDeclaration(d) || ts.isInterfaceDeclaration(d) || ts.isFunctionDeclaration(d) || ts.isVariableDeclaration(d) || ts.isTypeAliasDeclaration(d));
}

/** Yields each name that leads from a module to a declaration, with that declaration. */
function* walk(prefix, container) {
    for (const exported of checker.getExportsOfModule(container)) {
        for (const declaration of declarationsOf(exported)) {
            yield [prefix + exported.name, declaration];
        }
        const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
        if (symbol.flags & ts.SymbolFlags.Module) {
            yield* walk(`${prefix}${exported.name}.`, symbol);
        }
    }
}

class View {
    found = [];
    /** The name by which a type is known. An enum has two, and its own is the one under types.enums. */
    names = new Map();

    constructor(folder) {
        const exported = [...walk("", checker.getSymbolAtLocation(program.getSourceFile(path.join(folder, "index.d.ts"))))];
        for (const [name, declaration] of exported) {
            if (!this.names.has(declaration) || name.startsWith("types.enums.")) {
                this.names.set(declaration, name);
            }
        }
        this.found.push({ kind: "package", name: JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8")).name });
        exported.forEach(([name, declaration]) => this.add(name, declaration));
        for (const file of declarationsIn(folder)) {
            const declares = (s) => (ts.isModuleDeclaration(s) ? s.body.statements.some(declares) : Boolean(s.name ?? s.declarationList) && !(s.type && ts.isImportTypeNode(s.type)));
            const passedOn = !program.getSourceFile(path.join(folder, file)).statements.some(declares);
            this.found.push({ kind: "module", name: `./${file.slice(0, -".d.ts".length)}`, passedOn });
        }
    }

    /** Spells a type as it is written, but with each of the SDK's names as the checker resolves it. */
    spell(node) {
        if (node === undefined) {
            return "";
        }
        if (ts.isTypePredicateNode(node)) {
            return "boolean";
        }
        if (ts.isImportTypeNode(node)) {
            return this.spell(node.qualifier);
        }
        if (ts.isIdentifier(node) || ts.isQualifiedName(node) || ts.isPropertyAccessExpression(node)) {
            const symbol = checker.getSymbolAtLocation(node);
            const own = (symbol ? declarationsOf(symbol) : []).find((d) => this.names.has(d) && !ts.isFunctionDeclaration(d));
            return own && !ts.isParameter(node.parent) ? this.names.get(own) : node.getText().replace(/^globalThis\.Promise$/, "Promise");
        }
        let text = "", end = node.getStart();
        node.forEachChild((child) => {
            text += node.getSourceFile().text.slice(end, child.getStart()) + this.spell(child);
            end = child.end;
        });
        return text + node.getSourceFile().text.slice(end, node.end);
    }

    /** A value is optional if it has a question mark, or if its type admits undefined. An Input does so only beside one. */
    value(kind, name, node) {
        const type = this.spell(node.type);
        return { kind, name, type, optional: Boolean(node.questionToken) || /\| undefined>?$/.test(type) };
    }

    callable(kind, name, node) {
        this.found.push({ kind, name, type: this.spell(node.type), parameters: node.parameters.map((p) => this.value("parameter", p.name.text, p)) });
    }

    add(name, node) {
        if (ts.isFunctionDeclaration(node)) {
            this.callable("function", name, node);
        } else if (ts.isTypeAliasDeclaration(node)) {
            this.found.push({ kind: "enum", name });
        } else if (!ts.isVariableDeclaration(node)) {
            this.found.push({ kind: ts.isClassDeclaration(node) ? "class" : "interface", name, type: this.spell(node.heritageClauses?.[0].types[0]) });
            node.members.forEach((member) => this.addMember(name, member));
        } else if (node.symbol.declarations.some(ts.isTypeAliasDeclaration)) {
            node.type.members.forEach((member) => this.found.push({ kind: "constant", name: `${name}.${keyOf(member)}` }));
        } else {
            this.found.push(this.value("property", name, node));
        }
    }

    addMember(owner, member) {
        if (ts.isConstructorDeclaration(member)) {
            this.callable("constructor", `${owner}.constructor`, member);
        } else if (member.parameters) {
            this.callable(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static ? "function" : "method", `${owner}.${keyOf(member)}`, member);
        } else {
            this.found.push(this.value("property", `${owner}.${keyOf(member)}`, member));
        }
    }
}

const keyOf = (member) => (member.name.expression ?? member.name).text;

console.log(JSON.stringify(folders.map((folder) => new View(folder).found)));
