import { type AnyNode, parse } from "acorn";

/** The global through which instrumented code reports to the interpreter. */
export const PROBE = "__workshop";

export interface Instrumented {
  /** The same lines as the original. */
  code: string;
  /** Where each named function starts. */
  functionLines: Map<string, number>;
}

const LOOPS = new Set(["WhileStatement", "DoWhileStatement", "ForStatement", "ForInStatement", "ForOfStatement"]);

const childrenOf = (node: AnyNode): AnyNode[] =>
  Object.values(node)
    .flat()
    .filter((each) => typeof each?.type === "string");

/**
 * Makes each loop and each `return` report its line, so that an endless loop or a wrong result can be pointed at.
 * Throws acorn's `SyntaxError`, which has the line that a browser's own lacks.
 */
export function instrument(source: string): Instrumented {
  const insertions: [at: number, text: string][] = [];
  const functionLines = new Map<string, number>();

  function visit(node: AnyNode, parent?: AnyNode): void {
    const line = parent?.loc?.start.line;
    let wrapper: [string, string] | undefined;
    if (parent && LOOPS.has(parent.type) && "body" in parent && parent.body === node) {
      wrapper = [`{${PROBE}.loop(${line});`, "}"];
    } else if (parent?.type === "ReturnStatement") wrapper = [` ${PROBE}.returning(${line},(`, "))"];
    if ((node.type === "FunctionDeclaration" || node.type === "VariableDeclarator") && node.id?.type === "Identifier") {
      if (!functionLines.has(node.id.name)) functionLines.set(node.id.name, node.loc?.start.line ?? 1);
    }
    if (wrapper) insertions.push([node.start, wrapper[0]]);
    for (const child of childrenOf(node)) visit(child, node);
    if (wrapper) insertions.push([node.end, wrapper[1]]);
  }

  visit(parse(source, { ecmaVersion: "latest", sourceType: "module", locations: true }));
  let code = "";
  let copied = 0;
  // The sort is stable, so wrappers that meet at one place stay nested.
  for (const [at, text] of insertions.sort(([one], [other]) => one - other)) {
    code += source.slice(copied, at) + text;
    copied = at;
  }
  return { code: code + source.slice(copied), functionLines };
}
