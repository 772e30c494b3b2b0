import type { GatsbyNode } from 'gatsby';
import { createFrameNode } from './src/build/frame';
import { createContentPages } from './src/build/pages';
import { currentContent, loadContent } from './src/build/reading';
import { contentTypes } from './src/build/schema';
import { configureWebpack, recompile } from './src/build/webpack';

/** The content is checked first, so that a mistake stops the build in seconds and in plain words. */
export const onPreInit: GatsbyNode['onPreInit'] = ({ reporter }) => {
  loadContent(reporter);
};

export const createSchemaCustomization: GatsbyNode['createSchemaCustomization'] = ({ actions, schema }) => {
  actions.createTypes(contentTypes(schema));
};

export const sourceNodes: GatsbyNode['sourceNodes'] = (api) => {
  createFrameNode(api, currentContent());
};

export const createPages: GatsbyNode['createPages'] = (api) => {
  createContentPages(api);
  recompile();
};

export const onCreateWebpackConfig: GatsbyNode['onCreateWebpackConfig'] = configureWebpack;
