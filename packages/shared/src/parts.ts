/** The parts that an owner can wrap inside `<article>`. The bundler finds them, and the browser makes portals of them. */
export const ARTICLE_PARTS = [
  'DocItem/Content',
  'DocItem/Footer',
  'DocVersionBanner',
  'BlogPostItem',
  'NotFound',
  'NotFound/Content',
];
