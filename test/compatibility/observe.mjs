/** What users rely on in a build. The release's answers are in fixtures/recorded.json. */

/** Such as `String`, `Null`, `Map` or `Object`. */
const nameType = (value) => Object.prototype.toString.call(value).slice(8, -1);
const flattenSidebar = (nodes) => nodes.flatMap((node) => [node, ...flattenSidebar(node.items ?? [])]);

/** The records of a result, by the name of their type. They refer to each other in circles. */
function nameRecords(result) {
  const { routes, spaces } = result.table;
  const versions = spaces.flatMap((space) => space.versions);
  const nodes = flattenSidebar(versions.flatMap(({ sidebars }) => Object.values(sidebars).flat()));
  return new Map([
    [result, 'BuildResult'],
    [result.table, 'RouteTable'],
    ...spaces.map((space) => [space, 'DocsSpace']),
    ...versions.map((version) => [version, 'Version']),
    ...nodes.map((node) => [node, `SidebarNode(${node.type})`]),
    ...[...routes.values()].flatMap((route) => [
      [route, `Route(${route.kind})`],
      ...(route.page ? [[route.page, `Page(${route.kind})`]] : []),
      ...(route.index ? [[route.index, 'CategoryIndex']] : []),
    ]),
  ]);
}

/** Lines such as `Version.docs[]: Object`, to three levels below each record. */
export function describeShape(result) {
  const records = nameRecords(result);
  const lines = new Set();
  function visit(parent, path, depth) {
    const isList = Array.isArray(parent) || parent instanceof Map;
    for (const [key, value] of isList ? parent.entries() : Object.entries(parent)) {
      if (value === undefined) continue;
      const inner = isList ? `${path}[]` : `${path}.${key}`;
      lines.add(`${inner}: ${nameType(value)}`);
      if (value && typeof value === 'object' && !records.has(value) && depth < 3) visit(value, inner, depth + 1);
    }
  }
  for (const [record, name] of records) visit(record, name, 1);
  return [...lines].sort();
}

/** Each route's title and anchors. `readPage` gives a route's document. */
export function describePages(routes, readPage) {
  const describe = (page) => ({
    title: page.title,
    anchors: [...page.querySelectorAll('article :is(h2, h3, h4, h5, h6, li, .ssg-admonition)[id]')].map(({ id }) => id),
  });
  return Object.fromEntries(routes.map((route) => [route, describe(readPage(route))]));
}
