// Runs in the job board's own document, before the vendor's script. The build copies it as it is.
(() => {
  const container = document.querySelector('main > div');
  const trusted = document.currentScript.dataset.origins.split(' ');
  let failed = false;

  function report() {
    for (const frame of container.querySelectorAll('iframe')) frame.title ||= document.title;

    const height = Math.ceil(document.body.getBoundingClientRect().height);
    const hasContent = container.innerText.trim() !== '' || container.querySelector('iframe') !== null;
    const status = hasContent && container.offsetHeight > 0 ? 'showing' : failed ? 'unavailable' : 'loading';
    parent.postMessage({ status, height }, location.origin);
  }

  new ResizeObserver(report).observe(document.body);
  new MutationObserver(report).observe(container, { childList: true, subtree: true, characterData: true });

  // A script's failure to load does not bubble, so it is caught on the way down.
  addEventListener(
    'error',
    ({ target }) => {
      failed ||= target instanceof HTMLScriptElement;
      report();
    },
    { capture: true },
  );

  // A vendor's script may act on a message from anyone, so it hears only from the listed origins.
  addEventListener(
    'message',
    (event) => {
      if (event.origin !== location.origin && !trusted.includes(event.origin))
        event.stopImmediatePropagation();
    },
    { capture: true },
  );
})();
