/** Where a reader is on a page. It is plain data, and names things by their text, so it outlasts an edit or a reload. */
import { allTabSets, listParts, select } from './tab-sets.ts';

export interface Place {
  /** Whether each `<details>` is open, and the chosen value of each tab set, by name and in the page's order. */
  folds: [name: string, isOpen: boolean][];
  tabs: [name: string, value: string | undefined][];
  /** The first blocks on the screen, each with its distance from the top. An edit may have taken some away. */
  landmarks: [name: string, offset: number][];
  scrollY: number;
}

const BLOCKS = 'h1, h2, h3, h4, h5, h6, p, li, pre, tr, summary';
const LANDMARKS_KEPT = 5;

const listInArticle = <Found extends HTMLElement>(selector: string): Found[] => [
  ...document.querySelectorAll<Found>(`#ssg-content :is(${selector})`),
];

/** Namesakes are numbered. */
function nameAll<Named>(elements: Named[], readText: (element: Named) => string | null | undefined): [string, Named][] {
  const counts = new Map<string, number>();
  return elements.map((element) => {
    const text = readText(element)?.slice(0, 80) ?? '';
    counts.set(text, (counts.get(text) ?? 0) + 1);
    return [`${counts.get(text)} ${text}`, element];
  });
}

const nameFolds = (): [string, HTMLDetailsElement][] =>
  nameAll(listInArticle<HTMLDetailsElement>('details'), (fold) => fold.querySelector('summary')?.textContent);
const nameTabSets = (): [string, HTMLElement][] => nameAll(allTabSets(), (set) => set.firstElementChild?.textContent);
const nameBlocks = (): [string, HTMLElement][] => nameAll(listInArticle(BLOCKS), (block) => block.textContent);

/** What a closed fold holds still has a box. */
const isShown = (block: HTMLElement): boolean => block.checkVisibility?.() ?? block.offsetHeight > 0;

export function readPlace(): Place {
  const isOnScreen = (block: HTMLElement): boolean => isShown(block) && block.getBoundingClientRect().bottom > 0;
  return {
    folds: nameFolds().map(([name, fold]) => [name, fold.open]),
    tabs: nameTabSets().map(([name, set]) => [
      name,
      listParts(set, 'tab').find((tab) => tab.ariaSelected === 'true')?.dataset.value,
    ]),
    landmarks: (scrollY > 0 ? nameBlocks() : [])
      .filter(([, block]) => isOnScreen(block))
      .slice(0, LANDMARKS_KEPT)
      .map(([name, block]) => [name, block.getBoundingClientRect().top]),
    scrollY,
  };
}

/** One that was renamed is known by its position, as long as there are as many as before. */
function apply<Named, State>(
  named: [string, Named][],
  states: [string, State][],
  set: (element: Named, state: State) => unknown,
): void {
  const byName = new Map(states);
  for (const [index, [name, element]] of named.entries()) {
    const state = byName.get(name) ?? (named.length === states.length ? states[index]?.[1] : undefined);
    if (state !== undefined) set(element, state);
  }
}

export function restorePlace(place: Place): void {
  apply(nameFolds(), place.folds, (fold, isOpen) => fold.toggleAttribute('open', isOpen));
  apply(nameTabSets(), place.tabs, select);
  const blocks = new Map(nameBlocks());
  const [top = place.scrollY] = place.landmarks.flatMap(([name, offset]) => {
    const block = blocks.get(name);
    return block && isShown(block) ? scrollY + block.getBoundingClientRect().top - offset : [];
  });
  scrollTo({ top, behavior: 'instant' });
}
