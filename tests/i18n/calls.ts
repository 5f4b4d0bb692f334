// The calls of gettext and its kin in some scripts, as TypeScript's own parser finds them, and the
// texts that look like a reader's and are in none.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const ts = createRequire(`${process.cwd()}/`)("typescript");
const MESSAGES = { gettext: 1, N_: 1, pgettext: 2, ngettext: 2 };
const calls = [];
const unmarked = [];

/** A message's text, or else the kind of expression that stands in its place. */
const message = (node) =>
  ts.isStringLiteralLike(node) ? { text: node.text } : { kind: ts.SyntaxKind[node.kind] };

/** Keys and the like are compared, and errors of our own making are for a programmer. */
const isCode = (node) =>
  /^(Enter|Escape|Arrow)$/.test(node.text) ||
  ts.isCaseClause(node.parent) ||
  ts.isLiteralTypeNode(node.parent) ||
  (ts.isCallExpression(node.parent) && node.parent.expression.getText().endsWith(".get")) ||
  (ts.isBinaryExpression(node.parent) && /^[!=]==$/.test(node.parent.operatorToken.getText())) ||
  ts.findAncestor(
    node,
    (up) => ts.isNewExpression(up) && /^(Type|Range)?Error$/.test(up.expression.getText()),
  );

function looksRead(node) {
  if (ts.isJsxText(node)) return /[A-Za-z]{2}/.test(node.text);
  if (!(ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node))) return false;
  const sentence = /(^|\. )[A-Z][a-z]+(:? [a-z]|[.:]? ?$)|(^| )(an?|the|is|of|to|and|or|in) /;
  return sentence.test(node.text) && !isCode(node);
}

const isMessage = ({ parent }) =>
  ts.isCallExpression(parent) && Object.hasOwn(MESSAGES, parent.expression.getText());

for (const path of JSON.parse(readFileSync(0, "utf8"))) {
  const file = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
  const visit = (node) => {
    const place = () => `${path}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
    if (looksRead(node) && !isMessage(node)) unmarked.push(`${place()} ${node.text.trim()}`);
    const name = ts.isCallExpression(node) && node.expression.getText();
    if (Object.hasOwn(MESSAGES, name)) {
      const values = node.arguments[MESSAGES[name] + (name === "ngettext" ? 1 : 0)];
      const plain = values?.properties?.every((property) => property.name);
      calls.push({
        place: place(),
        name,
        messages: node.arguments.slice(0, MESSAGES[name]).map(message),
        values: plain ? values.properties.map((property) => property.name.text) : null,
      });
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
}
console.log(JSON.stringify({ calls, unmarked }));
