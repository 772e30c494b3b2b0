import type { default as CMS, CmsConfig } from '@sveltia/cms';
import { warmReader } from '../check/client';
import { repository } from '../repository';
import { Pane } from './Pane';

/** Puts the real page, and the check, beside every form of `config`. */
export function registerPreview(cms: typeof CMS, { collections = [], singletons = [] }: CmsConfig): void {
  cms.registerPreviewStyle('/previewPane.css');
  for (const form of [...collections, ...singletons])
    if (form.name) cms.registerPreviewTemplate(form.name, Pane);
  // A worker cannot start while Sveltia is reading the files, so it is started first. Its own first reading,
  // the slow one, then runs beside Sveltia's.
  warmReader();
  void repository.ready.then(repository.forOpenEntry).then(warmReader);
}
