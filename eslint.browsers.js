// ESLint rules that refuse what the oldest supported browsers lack. The browsers are those of
// `browserslist` in package.json, and what each has is looked up in MDN's compatibility data.
import { createRequire } from "node:module";
import browserslist from "browserslist";
// Only types tell `URLSearchParams.size` from `Map.size`, and only TypeScript 6 runs in-process.
import ts from "typescript";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");
const ROOT = import.meta.dirname;

const earlier = (one, other) => one.localeCompare(other, "en", { numeric: true }) < 0;

/** The oldest version of each browser, under MDN's name for it. */
const OLDEST = {};
for (const entry of browserslist(undefined, { path: ROOT })) {
  const [name, version] = entry.replace("ios_saf", "safari_ios").split(/[ -]/);
  if (!OLDEST[name] || earlier(version, OLDEST[name])) OLDEST[name] = version;
}

const dataOf = (feature) => feature.split(".").reduce((data, key) => data?.[key], mdn)?.__compat;

/** The oldest browsers that lack a feature, such as "api.URLSearchParams.size". Partial support counts. */
function lacking(feature, prefix) {
  const support = dataOf(feature)?.support ?? {};
  const has = (oldest) => (way) =>
    /^≤?\d/.test(way.version_added) &&
    !earlier(oldest, way.version_added.replace("≤", "")) &&
    (!way.version_removed || earlier(oldest, way.version_removed)) &&
    !way.flags &&
    !way.alternative_name &&
    (!way.prefix || way.prefix === prefix);
  return Object.entries(OLDEST)
    .filter(([name, oldest]) => support[name] && ![support[name]].flat().some(has(oldest)))
    .map(([name, oldest]) => `${mdn.browsers[name].name} ${oldest}`);
}

/** A rule whose option maps each feature that is allowed all the same to the reason. */
function rule(listeners) {
  return {
    meta: {
      type: "problem",
      schema: [{ type: "object", additionalProperties: { type: "string", minLength: 1 } }],
    },
    create(context) {
      const allowed = Object.keys(context.options[0] ?? {});
      const check = (loc, feature, prefix) => {
        const browsers = allowed.some((name) => `${feature}.`.startsWith(`${name}.`))
          ? []
          : lacking(feature, prefix);
        if (browsers.length)
          context.report({ loc, message: `${feature} is missing from ${browsers.join(", ")}.` });
      };
      return listeners(check, context);
    },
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
export const syntax = Object.fromEntries(
  Object.entries(SYNTAX).map(([name, feature]) => {
    if (!dataOf(feature)) throw new Error(`MDN's data no longer has ${feature}`);
    return [`es-x/${name}`, lacking(feature).length ? "error" : "off"];
  }),
);

const parsed = new Map();

/** The script that is being linted, typed against the newest of everything. */
function typed({ filename, sourceCode, languageOptions }) {
  const world = "document" in languageOptions.globals ? "dom" : "webworker";
  const { config } = ts.readConfigFile(`${ROOT}/tsconfig.json`, ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...config.compilerOptions, lib: ["esnext", world] },
    ROOT,
  );
  const host = ts.createCompilerHost(options, true);
  const path = filename.replaceAll("\\", "/");
  const source = ts.createSourceFile(path, sourceCode.text, ts.ScriptTarget.Latest, true);
  const read = host.getSourceFile;
  host.getSourceFile = (name, ...rest) => {
    if (name === path) return source;
    if (!parsed.has(name)) parsed.set(name, read(name, ...rest));
    return parsed.get(name);
  };
  return { source, program: ts.createProgram([path], options, host) };
}

/** MDN's name for a member of a type, or for a global, given the names that its owner may have. */
function featureOf(owners, name) {
  const paths = owners.flatMap((owner) => [
    `api.${owner}.${name}`,
    `api.${owner}.${name}_static`,
    `javascript.builtins.${owner}.${name}`,
  ]);
  if (!owners.length || owners.some((owner) => /^Window|GlobalScope$/.test(owner)))
    paths.push(`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`);
  return paths.find(dataOf);
}

const scripts = rule((check, context) => ({
  // A pattern may be put together from pieces, or reach RegExp by way of another function.
  "Literal, TemplateElement"(node) {
    const text = node.type === "Literal" ? node.value : node.value.raw;
    if (typeof text === "string" && /\(\?<[=!]/.test(text))
      check(node.loc, SYNTAX["no-regexp-lookbehind-assertions"]);
  },
  Program() {
    const { source, program } = typed(context);
    const checker = program.getTypeChecker();
    const builtIn = (symbol) =>
      symbol?.declarations?.find((place) =>
        program.isSourceFileDefaultLibrary(place.getSourceFile()),
      );
    // MDN files the members of a mixin, such as ARIAMixin, under the types that take it in.
    const lineage = (type) =>
      type.isUnionOrIntersection()
        ? type.types.flatMap(lineage)
        : [type.symbol?.name, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(lineage)];
    const plain = (name) =>
      name
        .replace(/^Readonly|Constructor$/, "")
        .replace("IteratorObject", "Iterator")
        .replace(/^\w+\d\w*Array$/, "TypedArray");

    function member(holder, name) {
      const type = checker.getApparentType(
        checker.getNonNullableType(checker.getTypeAtLocation(holder)),
      );
      const place = builtIn(type.getProperty(name));
      if (!place) return undefined;
      const declarer = ts.findAncestor(place.parent, (above) => above.name)?.name.text;
      return featureOf([declarer, ...lineage(type)].filter(Boolean).map(plain), name);
    }

    function used(node) {
      const { parent, text } = node;
      if (ts.isPropertyAccessExpression(parent) && parent.name === node)
        return member(parent.expression, text);
      if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node)
        return ts.isObjectBindingPattern(parent.parent) && member(parent.parent, text);
      return builtIn(checker.getSymbolAtLocation(node)) && featureOf([], text);
    }

    /** `list[adding ? "append" : "delete"]` is a use of both. */
    function indexed({ expression, argumentExpression }) {
      const type = checker.getTypeAtLocation(argumentExpression);
      return (type.isUnion() ? type.types : [type]).map(
        (one) => one.isStringLiteral() && member(expression, one.value),
      );
    }

    /** An old function may have gained a parameter or an option, as `URLSearchParams.delete` has. */
    function passed(call) {
      const callee = call.expression;
      const functions = ts.isElementAccessExpression(callee)
        ? indexed(callee)
        : [used(ts.isPropertyAccessExpression(callee) ? callee.name : callee)];
      if (!functions.some(Boolean)) return [];
      const { parameters } = checker.getResolvedSignature(call);
      const names = call.arguments.flatMap((argument, place) => {
        const name = parameters[place]?.name;
        const options = ts.isObjectLiteralExpression(argument) ? argument.properties : [];
        return [name, ...options.map((option) => `${name}_${option.name?.text}`)];
      });
      return functions
        .filter(Boolean)
        .flatMap((feature) => names.map((name) => `${feature}.${name}_parameter`));
    }

    (function visit(node) {
      const features = [
        ts.isIdentifier(node) && used(node),
        ts.isElementAccessExpression(node) && indexed(node),
        ts.isCallExpression(node) && passed(node),
      ];
      for (const feature of features.flat().filter(Boolean))
        check(context.sourceCode.getLocFromIndex(node.getStart()), feature);
      ts.forEachChild(node, visit);
    })(source);
  },
}));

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

const styles = rule((refuse, { sourceCode }) => {
  // Older browsers skip what is under @supports, and a declaration that they cannot read. So a
  // repeated property is safe, unless var() puts off the reading until the first one is gone.
  const guards = (node) =>
    node.type === "Atrule"
      ? node.name === "supports" && !sourceCode.getText(node.prelude).startsWith("not")
      : node.type === "Declaration" &&
        !/^--|var\(/.test(sourceCode.getText(node)) &&
        sourceCode.getParent(node).children?.find((other) => other.property === node.property) !==
          node;
  const check = (node, feature, prefix) =>
    [...sourceCode.getAncestors(node), node].some(guards) || refuse(node.loc, feature, prefix);
  const above = (node, type) =>
    sourceCode.getAncestors(node).findLast((ancestor) => ancestor.type === type);
  const nested = (node) => above(node, "Rule") && check(node, "css.selectors.nesting");
  const inMedia = (node) => above(node, "Atrule")?.name === "media";
  const selector = (node) => check(node, `css.selectors.${node.name}`);
  const call = (node, name) =>
    FUNCTIONS.forEach((kind) => check(node, `css.types.${kind}${name.toLowerCase()}`));
  return {
    Rule: nested,
    Atrule(node) {
      nested(node);
      check(node, `css.at-rules.${node.name}`);
    },
    Feature: (node) => inMedia(node) && check(node, `css.at-rules.media.${node.name}`),
    FeatureRange: (node) => inMedia(node) && check(node, "css.at-rules.media.range_syntax"),
    PseudoClassSelector: selector,
    PseudoElementSelector: selector,
    Nth: (node) => node.selector && check(node, "css.selectors.nth-child.of_syntax"),
    Dimension: (node) => check(node, `css.types.length.${node.unit}`),
    Function(node) {
      call(node, node.name);
      if (node.children[0]?.name === "from")
        check(node, `css.types.color.${node.name}.relative_syntax`);
    },
    "Block > Declaration"(node) {
      const property = `css.properties.${node.property}`;
      // A property needs no more than a prefixed twin beside it.
      const twin = sourceCode
        .getParent(node)
        .children.some((other) => other.property === `-webkit-${node.property}`);
      check(node, property, twin ? "-webkit-" : undefined);
      // The value of a custom property is not parsed.
      for (const [, name] of node.value.value?.matchAll(/([\w-]+)\(/g) ?? []) call(node, name);
      for (const part of node.value.children ?? []) {
        if (part.type === "Identifier" && !twin && !lacking(property).length)
          check(part, `${property}.${part.name}`);
        if (part.type === "Operator" && part.value === "/") check(part, `${property}.alt_text`);
      }
    },
  };
});

export default { rules: { scripts, styles } };
