// The hosted page's own part: its colour, its language and the links in its address. A classic
// script, because it must run before the first paint.

(() => {
  const page = document.documentElement;

  try {
    const theme = /theme=(\w+)/.exec(localStorage.getItem('game2048:settings') ?? '')?.[1];
    if (theme && theme !== 'auto') page.dataset.theme = theme;
  } catch {
    // Blocked storage holds no theme.
  }

  addEventListener('game-appearance', ({ detail }) => {
    page.dataset.theme = detail.theme;
    page.lang = detail.lang;
    const colour = getComputedStyle(page).backgroundColor;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', colour);
  });

  // Everything that the element needs has arrived or failed by now.
  addEventListener('load', () => {
    page.toggleAttribute('data-script-failed', !globalThis.customElements?.get('game-2048'));
  });

  /** The mode in which the address's link opened, for as long as it is open. @type {string | undefined} */
  let linkMode;
  /** Until the game has answered, with a change or an error. */
  let isOpening = false;

  function openLink() {
    const game = document.querySelector('game-2048');
    // Any other fragment is somebody else's, such as a tracking tag that an app has added.
    if (!/^#(replay|challenge|position|g\d+-)/.test(location.hash)) {
      if (linkMode) game?.closeLink();
      return;
    }
    isOpening = true;
    game?.openLink(location.hash);
  }

  addEventListener('game-ready', openLink);
  addEventListener('hashchange', openLink);
  addEventListener('game-error', () => (isOpening = false));
  addEventListener('game-change', ({ detail }) => {
    if (isOpening) {
      isOpening = false;
      linkMode = detail.mode;
    } else if (linkMode && detail.mode !== linkMode) {
      // A reload must not bring back a link that the player has left.
      linkMode = undefined;
      history.replaceState(null, '', location.pathname + location.search);
    }
  });
})();
