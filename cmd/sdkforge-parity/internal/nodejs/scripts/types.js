// Spells types so that equal ones read the same: names are resolved to
// public paths, private aliases are expanded, and unions are flattened and sorted.
"use strict";

const ts = require("typescript");

const { SymbolFlags, ModifierFlags } = ts;

class Types {
    /**
     * @param {ts.TypeChecker} checker
     * @param {string} root the folder of the package that is being described
     */
    constructor(checker, root) {
        this.checker = checker;
        this.root = `${root.replaceAll("\\", "/")}/`;
        /**
         * The public paths of the package's own types.
         * @type {Map<ts.Symbol, string>}
         */
        this.paths = new Map();
        /** @type {Set<ts.Symbol>} */
        this.expanding = new Set();
    }

    /**
     * @param {ts.Symbol} symbol
     * @returns {ts.Symbol}
     */
    resolve(symbol) {
        return symbol.flags & SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol;
    }

    /**
     * @param {ts.Symbol | undefined} symbol
     * @returns {boolean}
     */
    isOwn(symbol) {
        return symbol?.declarations?.[0]?.getSourceFile().fileName.startsWith(this.root) ?? false;
    }

    /**
     * Returns the value that a name stands for. A constant whose type is "typeof X" stands for X.
     * @param {ts.Symbol} symbol
     * @returns {ts.Symbol | undefined}
     */
    valueOf(symbol) {
        if (!(symbol.flags & (SymbolFlags.Variable | SymbolFlags.Function | SymbolFlags.Class | SymbolFlags.Enum))) {
            return undefined;
        }
        const declaration = symbol.valueDeclaration;
        const type = declaration && ts.isVariableDeclaration(declaration) ? declaration.type : undefined;
        const name = type && (ts.isTypeQueryNode(type) ? type.exprName : ts.isImportTypeNode(type) && type.isTypeOf && type.qualifier);
        const target = name && this.symbolAt(name);
        return (target && target !== symbol && this.valueOf(target)) || symbol;
    }

    /**
     * Returns the type that a name stands for. An alias that only renames another type stands for that one.
     * @param {ts.Symbol} symbol
     * @returns {ts.Symbol | undefined}
     */
    typeOf(symbol) {
        if (!(symbol.flags & SymbolFlags.Type)) {
            return undefined;
        }
        const type = symbol.declarations?.find(ts.isTypeAliasDeclaration)?.type;
        const name = type && !(/** @type {ts.NodeWithTypeArguments} */ (type).typeArguments) && referenceName(type);
        const target = name && this.symbolAt(name);
        return (target && target !== symbol && this.typeOf(target)) || symbol;
    }

    /**
     * @param {ts.EntityName} name
     * @returns {ts.Symbol | undefined}
     */
    symbolAt(name) {
        const symbol = this.checker.getSymbolAtLocation(ts.isQualifiedName(name) ? name.right : name);
        return symbol && this.resolve(symbol);
    }

    /**
     * @param {ts.Symbol} symbol
     * @returns {string}
     */
    name(symbol) {
        if (this.isOwn(symbol)) {
            return this.paths.get(symbol) ?? `(unexported ${symbol.name})`;
        }
        // Both SDKs are given the same copy of every other package, so its files tell its types apart.
        const file = symbol.declarations?.[0]?.getSourceFile().fileName ?? "";
        const module = file.slice(file.lastIndexOf("/node_modules/") + "/node_modules/".length).replace(/\.d\.ts$/, "");
        if (module.startsWith("@pulumi/pulumi/")) {
            return `pulumi.${symbol.name}`;
        }
        const qualified = this.checker.getFullyQualifiedName(symbol).replace(/^".*"\./, "");
        return file === "" || module.startsWith("typescript/") ? qualified : `import("${module}").${qualified}`;
    }

    /**
     * @param {ts.TypeNode | undefined} node
     * @returns {string}
     */
    print(node) {
        return [...new Set(this.choices(node))].sort().join(" | ");
    }

    /**
     * Spells each member of a union, or the type itself if it is none.
     * @param {ts.TypeNode | undefined} node
     * @returns {string[]}
     */
    choices(node) {
        if (!node) {
            return ["any"];
        }
        if (ts.isParenthesizedTypeNode(node)) {
            return this.choices(node.type);
        }
        if (ts.isUnionTypeNode(node)) {
            return node.types.flatMap(member => this.choices(member));
        }
        if (ts.isArrayTypeNode(node)) {
            return [`Array<${this.print(node.elementType)}>`];
        }
        if (ts.isTypeLiteralNode(node)) {
            const members = node.members.map(member => {
                const symbol = member.name && this.checker.getSymbolAtLocation(member.name);
                return symbol ? `${symbol.name}: ${this.member(symbol)}` : this.indexSignature(member);
            });
            return [`{${members.sort().join("; ")}}`];
        }
        if (ts.isFunctionTypeNode(node)) {
            return [`(${this.signature(node)})`];
        }
        if (ts.isTypePredicateNode(node)) {
            return [`${node.parameterName.getText()} is ${this.print(node.type)}`];
        }
        const name = referenceName(node);
        if (name) {
            return this.reference(name, /** @type {ts.NodeWithTypeArguments} */ (node).typeArguments ?? []);
        }
        return this.computed(this.checker.getTypeFromTypeNode(node));
    }

    /**
     * @param {ts.EntityName} name
     * @param {readonly ts.TypeNode[]} parameters
     * @returns {string[]}
     */
    reference(name, parameters) {
        const named = this.symbolAt(name);
        const symbol = named && (this.isOwn(named) ? this.typeOf(named) : named);
        if (!symbol?.declarations) {
            return [`(unresolved ${name.getText()})`];
        }
        const alias = symbol.declarations.find(ts.isTypeAliasDeclaration);
        if (alias && !alias.typeParameters && this.isOwn(symbol) && !this.paths.has(symbol) && !this.expanding.has(symbol)) {
            this.expanding.add(symbol);
            const choices = this.choices(alias.type);
            this.expanding.delete(symbol);
            return choices;
        }
        const base = symbol.flags & SymbolFlags.TypeParameter ? symbol.name : this.name(symbol);
        const given = parameters.map(parameter => this.print(parameter));
        if (base === "Record" && given[0] === "string") {
            return [`{[string]: ${given[1]}}`];
        }
        return [given.length > 0 ? `${base}<${given.join(", ")}>` : base];
    }

    /**
     * Spells keywords, literals and what the compiler has to work out, such as the values of an enum.
     * @param {ts.Type} type
     * @returns {string[]}
     */
    computed(type) {
        if (type.isUnion() && !(type.flags & ts.TypeFlags.Boolean)) {
            return type.types.flatMap(member => this.computed(member));
        }
        if (type.flags & ts.TypeFlags.Boolean) {
            return ["boolean"];
        }
        return [this.checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation)];
    }

    /**
     * @param {ts.Symbol} symbol a variable or a property
     * @returns {string}
     */
    declared(symbol) {
        const node = /** @type {ts.PropertySignature | undefined} */ (symbol.valueDeclaration)?.type;
        const choices = node ? this.choices(node) : this.computed(this.checker.getTypeOfSymbol(symbol));
        return [...new Set(choices)].sort().join(" | ");
    }

    /**
     * @param {ts.Symbol} symbol
     * @returns {string}
     */
    member(symbol) {
        const declarations = symbol.declarations ?? [];
        const prefix = this.modifiers(declarations[0]) + (symbol.flags & SymbolFlags.Optional ? "optional " : "");
        return prefix + (symbol.flags & SymbolFlags.Method ? this.overloads(declarations.filter(ts.isFunctionLike)) : this.declared(symbol));
    }

    /**
     * @param {ts.Declaration} declaration
     * @returns {string}
     */
    modifiers(declaration) {
        const flags = ts.getCombinedModifierFlags(declaration);
        return [ModifierFlags.Private, ModifierFlags.Protected, ModifierFlags.Abstract, ModifierFlags.Readonly]
            .map(flag => (flags & flag ? `${ModifierFlags[flag].toLowerCase()} ` : ""))
            .join("");
    }

    /**
     * @param {ts.TypeElement} member
     * @returns {string}
     */
    indexSignature(member) {
        if (!ts.isIndexSignatureDeclaration(member)) {
            return member.getText();
        }
        return `${this.modifiers(member)}[${this.print(member.parameters[0].type)}]: ${this.print(member.type)}`;
    }

    /**
     * @param {ts.SignatureDeclaration[]} declarations
     * @returns {string}
     */
    overloads(declarations) {
        return declarations.map(declaration => this.signature(declaration)).join(" and ");
    }

    /**
     * @param {ts.SignatureDeclaration} declaration
     * @returns {string}
     */
    signature(declaration) {
        const generics = declaration.typeParameters?.map(parameter => parameter.getText()).join(", ");
        const parameters = declaration.parameters.map(({ dotDotDotToken, name, questionToken, type }) =>
            `${dotDotDotToken ? "..." : ""}${name.getText()}${questionToken ? "?" : ""}: ${this.print(type)}`);
        const result = ts.isConstructorDeclaration(declaration) ? "" : ` => ${this.print(declaration.type)}`;
        return `${generics ? `<${generics}>` : ""}(${parameters.join(", ")})${result}`;
    }
}

/**
 * @param {ts.TypeNode} node
 * @returns {ts.EntityName | undefined}
 */
function referenceName(node) {
    if (ts.isTypeReferenceNode(node)) {
        return node.typeName;
    }
    return ts.isImportTypeNode(node) && !node.isTypeOf ? node.qualifier : undefined;
}

module.exports = { Types };
