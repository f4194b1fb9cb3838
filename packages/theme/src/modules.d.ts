declare module '*.module.css' {
  const classes: Record<string, string>;
  export default classes;
}

/** An optional dependency, so its own types may be absent. */
declare module 'mermaid' {
  const mermaid: {
    initialize(config: { startOnLoad: boolean; theme: string; suppressErrorRendering: boolean }): void;
    render(id: string, text: string): Promise<{ svg: string }>;
  };
  export default mermaid;
}
