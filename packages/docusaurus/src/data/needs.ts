/** A page is sent only the data that its code can ask for, which shows by the names that the code holds. */
const SIGNS = {
  /** The footer's time, for which other pages have only a mark. */
  time: /\blastUpdated\b/,
  doc: /\buseDoc\b/,
  posts: /\buseBlogPost\b/,
  siteConfig: /useDocusaurusContext|useAlternatePageUtils|useThemeConfig|@generated\/docusaurus\.config/,
  messages: /@docusaurus\/Translate/,
  plugins: /\b(use)?[gG]lobalData\b/,
  docs: /\b(useGlobalData\(|globalData\b|use(AllDocsData|DocsData|Versions|LatestVersion|Active(Plugin|Version|DocContext)|DocVersionSuggestions|DocsPreferredVersion|DocsVersionCandidates|LayoutDoc))|["']docusaurus-plugin-content-docs["']/,
  version:
    /\buse(DocsVersion|DocsSidebar|DocById|SidebarBreadcrumbs|CurrentSidebar(Category|Siblings))\b|@theme\/DocCard["']/,
  /** The docs' descriptions, in their version's data. They take compiling all of its docs. */
  descriptions:
    /\buseDocById\b|@theme\/DocCard["']|\buse(DocsVersion|DocsSidebar|CurrentSidebar\w+)\b[\s\S]*(\bdescription\b|DocCardList)|DocCardList[\s\S]*\buse(DocsSidebar|CurrentSidebar\w+)\b/,
};

export type Need = keyof typeof SIGNS;

export const listNeeds = (code: string): Need[] =>
  (Object.keys(SIGNS) as Need[]).filter((need) => SIGNS[need].test(code));
