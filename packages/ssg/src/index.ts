import { type BuildOptions, type BuildResult, runBuild } from './build/run.ts';
import type { Plugin, UserConfig } from './config/plugin.ts';

export type { Diagnostic } from './diagnostic.ts';
export type { Doc, DocsSpace, Post, Redirect, Route, RouteTable, SidebarNode, Version } from './model/types.ts';
export type { BuildOptions, BuildResult, Plugin, UserConfig };

/** Gives the config its type. It is checked when a command loads it. */
export function defineConfig(config: UserConfig): UserConfig {
  return config;
}

/** In a config, stands for the value that the Docusaurus config beside it gives for a key such as `docs.editUrl`. */
export function fromDocusaurus(path: string): never {
  return { fromDocusaurus: path } as never;
}

/** Does what `ssg build` does, and prints nothing. What is wrong with the site is in the result, not thrown. */
export function build(options: BuildOptions = {}): Promise<BuildResult> {
  return runBuild(options, true);
}
