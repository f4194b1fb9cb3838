/** The blocks that MDX has without an import. */
export const BLOCK_NAMES = ['Steps', 'Cards', 'Card', 'FileTree', 'Badge'];

/** The blocks, and the components that show a part of an API. A site may have its own under any of these names. */
export const REPLACEABLE_NAMES = [...BLOCK_NAMES, 'ApiSchema', 'ApiOperation'];

/**
 * The names for which the site has something of its own: an entry that its `MDXComponents` may provide, or a
 * component in a theme folder. `CodeBlock` is among them if that reads `[!code]` comments itself.
 */
export type OwnBlocks = Record<string, 'provided' | 'theme'>;

/** Finds all text that holds a block or a numbered note, and some that does not. */
export const MAY_HAVE_BLOCKS = /<(Steps|Cards?|FileTree|Badge)\b|:::\s*(steps|cards|files|tabs)\b|\(\d+\)!/;

export const PROVIDER_PACKAGE = '@mdx-js/react';

/** Finds all MDX in which an `MDXProvider` could reach a block's tag or a partial. */
export const MAY_NEED_PROVIDER = /<(Steps|Cards?|FileTree|Badge)\b|\.(mdx?|markdown)['"]/i;
