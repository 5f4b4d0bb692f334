// ESLint rules that refuse what the oldest supported browsers lack. The browsers are those of
// `browserslist` in package.json, and what each has is looked up in MDN's compatibility data.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { CSSRuleDefinition, CSSRuleVisitor } from "@eslint/css";
import type { CssNodePlain, DeclarationPlain } from "@eslint/css-tree";
import type {
  BrowserName,
  CompatData,
  CompatStatement,
  SimpleSupportStatement,
} from "@mdn/browser-compat-data";
import browserslist from "browserslist";
import type { AST, Linter, Rule } from "eslint";
// Only types tell `URLSearchParams.size` from `Map.size`, and only TypeScript 6 runs in-process.
import ts from "typescript";

const mdn: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");
const ROOT = import.meta.dirname;

const earlier = (one: string, other: string) =>
  one.localeCompare(other, "en", { numeric: true }) < 0;
const isText = (value: unknown): value is string => typeof value === "string";

/** The oldest version of each browser, under MDN's name for it. */
const OLDEST = new Map<BrowserName, string>();
for (const entry of browserslist(undefined, { path: ROOT })) {
  const [name, version] = entry.replace("ios_saf", "safari_ios").split(/[ -]/) as [
    BrowserName,
    string,
  ];
  const known = OLDEST.get(name);
  if (!known || earlier(version, known)) OLDEST.set(name, version);
}

function dataOf(feature: string): CompatStatement | undefined {
  let data: object | undefined = mdn;
  for (const key of feature.split(".")) data &&= Reflect.get(data, key);
  return data && Reflect.get(data, "__compat");
}

/** The oldest browsers that lack a feature, such as "api.URL.canParse". Partial support counts. */
function lacking(feature: string, prefix?: string): string[] {
  const support = dataOf(feature)?.support ?? {};
  const has = (oldest: string) => (way: SimpleSupportStatement) =>
    isText(way.version_added) &&
    /^≤?\d/.test(way.version_added) &&
    !earlier(oldest, way.version_added.replace("≤", "")) &&
    (!way.version_removed || earlier(oldest, way.version_removed)) &&
    !way.flags &&
    !way.alternative_name &&
    (!way.prefix || way.prefix === prefix);
  return [...OLDEST]
    .filter(([name, oldest]) => support[name] && ![support[name]].flat().some(has(oldest)))
    .map(([name, oldest]) => `${mdn.browsers[name].name} ${oldest}`);
}

/** A rule's option maps each feature that is allowed all the same to the reason. */
const meta = {
  type: "problem",
  schema: [{ type: "object", additionalProperties: { type: "string", minLength: 1 } }],
} satisfies Rule.RuleMetaData;

type Location = AST.SourceLocation | AST.SourceLocation["start"];
interface Reporter {
  options: unknown[];
  report(problem: { loc: Location; message: string }): void;
}

/** A function that reports the use of a feature, if a browser lacks it. */
function checkerFor(context: Reporter) {
  const allowed = Object.keys(context.options[0] ?? {});
  return (loc: Location | null | undefined, feature: string, prefix?: string): void => {
    if (allowed.some((name) => `${feature}.`.startsWith(`${name}.`))) return;
    const browsers = lacking(feature, prefix).join(", ");
    if (browsers)
      context.report({
        loc: loc ?? { line: 1, column: 0 },
        message: `${feature} is missing from ${browsers}.`,
      });
  };
}

// Syntax up to ES2022 that came late. ESLint's parser refuses anything newer, except in a string
// that is given to RegExp.
const SYNTAX = {
  "no-arbitrary-module-namespace-names":
    "javascript.statements.import.arbitrary_module_namespace_identifier_names",
  "no-class-static-block": "javascript.classes.static.initialization_blocks",
  "no-regexp-duplicate-named-capturing-groups":
    "javascript.regular_expressions.named_capturing_group.duplicate_named_capturing_groups",
  "no-regexp-lookbehind-assertions": "javascript.regular_expressions.lookbehind_assertion",
  "no-regexp-modifiers": "javascript.regular_expressions.modifier",
  "no-regexp-v-flag": "javascript.builtins.RegExp.unicodeSets",
};

/** Settings for the rules of eslint-plugin-es-x. */
export const syntax: Linter.RulesRecord = Object.fromEntries(
  Object.entries(SYNTAX).map(([name, feature]) => {
    if (!dataOf(feature)) throw new Error(`MDN's data no longer has ${feature}`);
    return [`es-x/${name}`, lacking(feature).length ? "error" : "off"];
  }),
);

const { config } = ts.readConfigFile(`${ROOT}/tsconfig.json`, ts.sys.readFile);
const project = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
const libraries = new Map<string, ts.SourceFile | undefined>();

/** Typed against the newest of everything. `unsaved` takes the place of its file. */
function programOf(paths: string[], world: string, unsaved?: ts.SourceFile): ts.Program {
  const options = { ...project.options, lib: ["lib.esnext.d.ts", `lib.${world}.d.ts`] };
  const host = ts.createCompilerHost(options, true);
  const read = host.getSourceFile;
  host.getSourceFile = (name, ...rest) => {
    if (name === unsaved?.fileName) return unsaved;
    if (!name.includes("/node_modules/")) return read(name, ...rest);
    if (!libraries.has(name)) libraries.set(name, read(name, ...rest));
    return libraries.get(name);
  };
  return ts.createProgram(paths, options, host);
}

let pages: ts.Program | undefined;

/** The pages' scripts share one program. The worker, and text that differs from it, get their own. */
function typed({ filename, sourceCode, languageOptions }: Rule.RuleContext) {
  const world = "document" in (languageOptions.globals ?? {}) ? "dom" : "webworker";
  const path = filename.replaceAll("\\", "/");
  if (world === "dom" && project.fileNames.includes(path)) {
    pages ??= programOf(project.fileNames, world);
    const source = pages.getSourceFile(path);
    if (source?.text === sourceCode.text) return { source, program: pages };
  }
  const source = ts.createSourceFile(path, sourceCode.text, ts.ScriptTarget.Latest, true);
  return { source, program: programOf([path], world, source) };
}

/** MDN's name for a member of a type, or for a global, given the names that its owner may have. */
function featureOf(owners: string[], name: string): string | undefined {
  const paths = owners.flatMap((owner) => [
    `api.${owner}.${name}`,
    `api.${owner}.${name}_static`,
    `javascript.builtins.${owner}.${name}`,
  ]);
  if (!owners.length || owners.some((owner) => /^Window|GlobalScope$/.test(owner)))
    paths.push(`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`);
  return paths.find(dataOf);
}

const plain = (name: string) =>
  name
    .replace(/^Readonly|Constructor$/, "")
    .replace("IteratorObject", "Iterator")
    .replace(/^\w+\d\w*Array$/, "TypedArray");

/** MDN files the members of a mixin, such as ARIAMixin, under the types that take it in. */
function lineage(type: ts.Type): (string | undefined)[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const generic = (type as Partial<ts.TypeReference>).target ?? type;
  return [type.getSymbol()?.name, ...(generic.getBaseTypes() ?? []).flatMap(lineage)];
}

const nameOf = (node: ts.Node): string | undefined => {
  const { name } = node as ts.NamedDeclaration;
  return name && "text" in name ? name.text : undefined;
};

/** A function that gives the built-in features that a node uses. */
function featureFinder(program: ts.Program): (node: ts.Node) => string[] {
  const checker = program.getTypeChecker();
  const builtIn = (symbol?: ts.Symbol) =>
    symbol?.declarations?.find((place) =>
      program.isSourceFileDefaultLibrary(place.getSourceFile()),
    );

  function member(holder: ts.Node, name: string): string | undefined {
    const type = checker.getApparentType(
      checker.getNonNullableType(checker.getTypeAtLocation(holder)),
    );
    const place = builtIn(type.getProperty(name));
    if (!place) return undefined;
    const declarer = ts.findAncestor(place.parent, (above) => Boolean(nameOf(above)));
    const owners = [declarer && nameOf(declarer), ...lineage(type)];
    return featureOf(owners.filter(isText).map(plain), name);
  }

  function used(node: ts.Node): string | undefined {
    if (!ts.isIdentifier(node)) return undefined;
    const { parent, text } = node;
    if (ts.isPropertyAccessExpression(parent) && parent.name === node)
      return member(parent.expression, text);
    if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node)
      return ts.isObjectBindingPattern(parent.parent) ? member(parent.parent, text) : undefined;
    // Most names are no global's, and MDN says so sooner than the checker does.
    const feature = featureOf([], text);
    return feature && builtIn(checker.getSymbolAtLocation(node)) ? feature : undefined;
  }

  /** `list[adding ? "append" : "delete"]` is a use of both. */
  function indexed({ expression, argumentExpression }: ts.ElementAccessExpression) {
    const type = checker.getTypeAtLocation(argumentExpression);
    return (type.isUnion() ? type.types : [type])
      .filter((one) => one.isStringLiteral())
      .map((one) => member(expression, one.value));
  }

  /** An old function may have gained a parameter or an option, as `URLSearchParams.delete` has. */
  function passed(call: ts.CallExpression): string[] {
    const callee = call.expression;
    const functions = ts.isElementAccessExpression(callee)
      ? indexed(callee)
      : [used(ts.isPropertyAccessExpression(callee) ? callee.name : callee)];
    if (!functions.some(isText)) return [];
    const parameters = checker.getResolvedSignature(call)?.parameters ?? [];
    const names = call.arguments.flatMap((argument, index) => {
      const name = parameters[index]?.name;
      const options = ts.isObjectLiteralExpression(argument) ? [...argument.properties] : [];
      return [name, ...options.map((option) => `${name}_${nameOf(option)}`)];
    });
    return functions
      .filter(isText)
      .flatMap((feature) => names.map((name) => `${feature}.${name}_parameter`));
  }

  return (node) => {
    if (ts.isCallExpression(node)) return passed(node);
    return (ts.isElementAccessExpression(node) ? indexed(node) : [used(node)]).filter(isText);
  };
}

const scripts: Rule.RuleModule = {
  meta,
  create(context) {
    const check = checkerFor(context);
    // A pattern may be put together from pieces, or reach RegExp by way of another function.
    const checkText = (loc: Location | null | undefined, text: unknown) => {
      if (isText(text) && /\(\?<[=!]/.test(text))
        check(loc, SYNTAX["no-regexp-lookbehind-assertions"]);
    };
    return {
      Literal: ({ loc, value }) => checkText(loc, value),
      TemplateElement: ({ loc, value }) => checkText(loc, value.raw),
      Program() {
        const { source, program } = typed(context);
        const featuresOf = featureFinder(program);
        (function visit(node: ts.Node) {
          for (const feature of featuresOf(node))
            check(context.sourceCode.getLocFromIndex(node.getStart()), feature);
          ts.forEachChild(node, visit);
        })(source);
      },
    };
  },
};

const FUNCTIONS = [
  "",
  "color.",
  "image.",
  "gradient.",
  "basic-shape.",
  "easing-function.",
  "filter-function.",
  "transform-function.",
];

const styles: CSSRuleDefinition = {
  meta,
  create(context): CSSRuleVisitor {
    const { sourceCode } = context;
    const refuse = checkerFor(context);
    /** The declarations of the block that a node is in. */
    const beside = (node: CssNodePlain) => {
      const parent = sourceCode.getParent(node);
      return parent?.type === "Block"
        ? parent.children.filter((other) => other.type === "Declaration")
        : [];
    };
    // Older browsers skip what is under @supports, and a declaration that they cannot read. So a
    // repeated property is safe, unless var() puts off the reading until the first one is gone.
    const guards = (node: CssNodePlain) =>
      node.type === "Atrule"
        ? node.name === "supports" &&
          node.prelude &&
          !sourceCode.getText(node.prelude).startsWith("not")
        : node.type === "Declaration" &&
          !/^--|var\(/.test(sourceCode.getText(node)) &&
          beside(node).find((other) => other.property === node.property) !== node;
    const check = (node: CssNodePlain, feature: string, prefix?: string) => {
      if (![...sourceCode.getAncestors(node), node].some(guards)) refuse(node.loc, feature, prefix);
    };
    const nested = (node: CssNodePlain) => {
      if (sourceCode.getAncestors(node).some(({ type }) => type === "Rule"))
        check(node, "css.selectors.nesting");
    };
    const media = (node: CssNodePlain, name: string) => {
      const rule = sourceCode.getAncestors(node).findLast((above) => above.type === "Atrule");
      if (rule?.name === "media") check(node, `css.at-rules.media.${name}`);
    };
    const call = (node: CssNodePlain, name: string) =>
      FUNCTIONS.forEach((kind) => check(node, `css.types.${kind}${name.toLowerCase()}`));
    return {
      Rule: nested,
      Atrule(node) {
        nested(node);
        check(node, `css.at-rules.${node.name}`);
      },
      Feature: (node) => media(node, node.name),
      FeatureRange: (node) => media(node, "range_syntax"),
      PseudoClassSelector: (node) => check(node, `css.selectors.${node.name}`),
      PseudoElementSelector: (node) => check(node, `css.selectors.${node.name}`),
      Nth(node) {
        if (node.selector) check(node, "css.selectors.nth-child.of_syntax");
      },
      Dimension: (node) => check(node, `css.types.length.${node.unit}`),
      Function(node) {
        call(node, node.name);
        const [first] = node.children;
        if (first?.type === "Identifier" && first.name === "from")
          check(node, `css.types.color.${node.name}.relative_syntax`);
      },
      "Block > Declaration"(node: DeclarationPlain) {
        const property = `css.properties.${node.property}`;
        // A property needs no more than a prefixed twin beside it.
        const twin = beside(node).some((other) => other.property === `-webkit-${node.property}`);
        check(node, property, twin ? "-webkit-" : undefined);
        // The value of a custom property is not parsed.
        if (node.value.type === "Raw") {
          for (const [, name] of node.value.value.matchAll(/([\w-]+)\(/g)) call(node, name);
          return;
        }
        for (const part of node.value.children) {
          if (part.type === "Identifier" && !twin && !lacking(property).length)
            check(part, `${property}.${part.name}`);
          if (part.type === "Operator" && part.value === "/") check(part, `${property}.alt_text`);
        }
      },
    };
  },
};

// ESLint's cache is void once a plugin has another version.
const version = createHash("sha256")
  .update(readFileSync(`${ROOT}/eslint.browsers.ts`))
  .update(readFileSync(`${ROOT}/package.json`))
  .digest("hex");

export default { meta: { name: "browsers", version }, rules: { scripts, styles } };
