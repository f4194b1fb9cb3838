import type { Code, Nodes, Root } from 'mdast';
import { attempt, collect, notHonoured } from '../../diagnostic.ts';
import { digestFile } from '../../hash.ts';
import { addProperties, startLine, walk } from '../tree.ts';
import { placeIn, type Unit } from '../unit.ts';
import { listTried, readIncluded, readInclusion } from './included.ts';

/** Whether a fence's code stands in the page's text, and so is no plugin's answer to its `file=`. */
function isAsWritten(code: string, { position }: Code, text: string): boolean {
  const written = position ? text.slice(position.start.offset, position.end.offset).replace(/.*/, '') : '';
  return code.split('\n').every((line) => written.includes(line.trim()));
}

/** Gives each fence with `file=` its code. One that has code already, from its author or from a plugin, is left alone. */
export function fillFences(root: Root, text: string, unit: Unit): void {
  const { settings, layers, dependencies, diagnostics } = unit.page;
  const from = { ...settings, layers, file: unit.source.file };
  walk<Nodes>(root, (node) => {
    // For a kept theme, a diagram is no longer a fence by now.
    const isDiagram = String(node.type) === 'mermaidCodeBlock';
    if (node.type !== 'code' && !isDiagram) return;
    const fence = node as Code;
    const typed = String(isDiagram ? fence.data?.hProperties?.value : fence.value);
    const inclusion = readInclusion(`${fence.lang ?? ''} ${fence.meta ?? ''}`);
    if (!inclusion) return;
    const place = placeIn(unit, startLine(fence));
    if (typed.trim()) {
      const message = `This fence has code of its own, so it does not show "${inclusion.path}".`;
      const hint = 'Empty the fence to show the file, or write title= for file= to show its name.';
      if (isAsWritten(typed, fence, text)) diagnostics.push(notHonoured('content', 'fence.file', place, message, hint));
      return;
    }

    for (const file of listTried(inclusion, from)) dependencies[file] = digestFile(file);
    const value = attempt(diagnostics, () => collect(diagnostics, readIncluded(inclusion, from, place))) ?? '';
    const [lang, ...options] = inclusion.info.split(' ');
    if (isDiagram) addProperties(fence, { value });
    else Object.assign(fence, { value, lang, meta: options.join(' ') || null });
  });
}
