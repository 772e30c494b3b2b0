import { screen, waitFor } from '@testing-library/react';
import { mockAllIsIntersecting } from 'react-intersection-observer/test-utils';
import { VideoHero } from '../../src/layout/VideoHero';
import { DEFAULT_PALETTE } from '../../src/lib/palette';
import { FrameContext } from '../../src/ui/context/frame';
import { PageContext } from '../../src/ui/context/page';
import { renderStarted } from '../support/renderStarted';

const frame = { brand: { palette: DEFAULT_PALETTE }, words: { playVideo: 'Play', pauseVideo: 'Pause' } };

function heroWith(video) {
  const frontmatter = { title: 'Home', image: { src: './map.png', alt: '' }, hero: { pin: 'Town', video } };
  return (
    <FrameContext value={frame}>
      <PageContext value={{ frontmatter, photos: {}, icons: {} }}>
        <VideoHero />
      </PageContext>
    </FrameContext>
  );
}

const videos = () => [...document.querySelectorAll('video')].map(({ src }) => src);

async function pressPlay() {
  mockAllIsIntersecting(true);
  (await screen.findByRole('button')).click();
}

beforeEach(() => {
  window.fetch = async (address) => ({ ok: true, blob: async () => address });
  URL.createObjectURL = (address) => `blob:${address}`;
  Object.assign(HTMLMediaElement.prototype, { play: async () => {}, pause() {} });
});

test('a preview follows a video that is replaced, and one that is taken away', async () => {
  const { rerender } = renderStarted(heroWith('/old.mp4'));
  await pressPlay();
  await waitFor(() => expect(videos()).toEqual(['blob:/old.mp4']));

  rerender(heroWith('/new.mp4'));
  await waitFor(() => expect(videos()).toEqual([]));
  await pressPlay();
  await waitFor(() => expect(videos()).toEqual(['blob:/new.mp4']));

  rerender(heroWith(undefined));
  expect(screen.getByText('Town')).toBeInTheDocument();
  expect(videos()).toEqual([]);
});
