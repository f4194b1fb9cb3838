import type { Page } from 'playwright-core';

export const field = (page: Page) => page.getByRole('combobox', { name: 'Search' });
export const options = (page: Page) => page.getByRole('dialog').getByRole('option');
export const status = (page: Page) => page.getByRole('dialog').getByRole('status');

export async function openSearch(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Search', exact: true }).click();
  await field(page).waitFor();
}

export const listed = (page: Page): Promise<string[]> =>
  page.locator('dialog a[role="option"]').evaluateAll((links) => links.map((link) => link.getAttribute('href') ?? ''));

/** Types into the open dialog, and gives the results' addresses once they have arrived. */
export async function ask(page: Page, query: string): Promise<string[]> {
  await field(page).fill(query);
  await page.locator('dialog .ssg-spinner').waitFor({ state: 'detached' });
  return listed(page);
}

export const withoutHash = (href: string): string => href.replace(/#.*/, '');
