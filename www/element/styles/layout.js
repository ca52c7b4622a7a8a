// Where the parts go. Without `fill` the element is as tall as its width makes it; with `fill` it
// fits the box it is given.

export const layout = /* css */ `
:host {
  display: block;
  width: 100%;
}

/* A width for a parent that shrinks to fit, such as a dialog. It gives way in any other. */
:host::before {
  content: '';
  display: grid;
  grid-template-columns: minmax(0, 420px);
}

:host([hidden]) {
  display: none;
}

/* Inheritance is the one way for the host's CSS to get in. */
.frame {
  all: initial;
  display: block;
  container-type: inline-size;
  direction: ltr;
  visibility: inherit;
  pointer-events: inherit;
  font: medium/1.3 -apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, Inter, Arial, sans-serif;
  /* Whichever font the system has then runs about as wide as Arial. */
  font-size-adjust: ch-width 0.556;
  -webkit-text-size-adjust: 100%;
  -webkit-tap-highlight-color: #0000;
}

#game {
  --control: max(2.5em, 40px);
  --line: 2.25em;
  --space: min(0.75em, 3cqw);
  position: relative;
  font-size: max(1em, 2.6cqw);
}

@media (any-pointer: coarse) {
  #game {
    --control: max(2.5em, 44px);
    --line: var(--control);
  }
}

#layout {
  display: flex;
  flex-direction: column;
  gap: var(--space);
  padding: var(--space);
  overflow-wrap: break-word;
  -webkit-user-select: none;
  user-select: none;
}

.side, .below {
  container-type: inline-size;
}

.top, .scores, .line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  column-gap: min(0.5em, 2cqw);
}

.top {
  margin-bottom: 0.4em;
}

/* The banner lies over the usual controls, so that the board never moves when a game ends. */
.deck {
  display: grid;
  grid-template-columns: 100%;
  font-size: clamp(0.8125em, 4.3cqw, 1em);

  & > * {
    display: flex;
    flex-direction: column;
    justify-content: end;
    gap: 0.3em;
    grid-area: 1 / 1;
  }
}

.line, .verdict {
  flex: auto;
  min-height: var(--line);
}

/* A label breaks before the row does. */
#banner button {
  flex: 1;
  min-width: min-content;
  padding: 0 0.3em;
}

#player {
  margin-bottom: 0.2em;
}

#new-game {
  margin-right: auto;
}

#play-from-here {
  flex: 1;
  padding: 0 0.3em;
}

/* Labels take a second line inside their rows, so that no font or language changes the height. */
@container (width > 15em) {
  .toolbar, .line {
    flex-wrap: nowrap;
  }

  .line .link {
    flex: none;
  }
}

@container (width < 23.5em) {
  :is(#undo, #hint) svg {
    display: none;
  }

  .toolbar > :not(.square) {
    flex: auto;
    padding: 0 0.5em;
  }
}

.square-area {
  position: relative;
  margin: auto;
  aspect-ratio: 1;

  & > *, & canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
}

.below {
  display: grid;
  grid-template-columns: 100%;
}

.pad {
  margin-bottom: 0.5em;

  & button {
    flex: 1;
  }
}

#notice {
  margin-top: 0.4em;
}

#banner:not([hidden]) + .usual,
[data-closed] :is(.deck, #board, #tiles, .pad, #keys) {
  visibility: hidden;
}

[data-controls='minimal'] :is(#title, #keys, .extra),
[data-controls='none'] :is(.side, #keys),
[data-readonly] :is(.buttons, .link, #keys, .verdict span),
[data-mode='replay'] .pad {
  display: none;
}

[data-controls='minimal'] .scores, [data-controls='minimal'] .scores > div {
  flex: 1;
}

[data-controls='none'] #layout {
  gap: 0;
  padding: 0;
}

#game[data-controls='none'] {
  background: var(--game-2048-page, none);
}

@media (hover: none) {
  #keys {
    display: none;
  }
}

/* The board takes every touch, so there must always be something beside it to scroll by. */
@media (any-pointer: coarse) {
  :host(:not([fill])) .square-area {
    max-width: 78svh;
  }
}

:host([fill]) {
  height: 100%;
}

:host([fill]) .frame {
  height: 100%;
  container-type: size;
  font-size: 1rem;
}

:host([fill]) #game {
  /* The height of all but the board, with a board of 495 px at full size. */
  --around: calc(5.1em + var(--line) + var(--control) + var(--keys) + var(--more) + var(--notice));
  --keys: 1.2em;
  --more: 0em;
  --notice: 0em;
  --board: clamp(240px, 100cqh - var(--around) - 3 * var(--space), 30.9375em);
  display: flex;
  height: 100%;
  overflow: hidden auto;
  font-size: max(1em, 1.48cqmin);

  &:is([data-pad], [data-mode='replay']) {
    --more: calc(var(--control) + 0.5em);
  }

  &:has(#notice:not([hidden])) {
    --notice: 4em;
  }

  &[data-controls='none'] {
    --board: 100cqmin;
  }
}

@media (hover: none) {
  :host([fill]) #game {
    --keys: 0em;
  }
}

:host([fill]) #layout {
  width: min(100%, var(--board) + 2 * var(--space));
  margin: auto;
}

/* Wide and low: the controls go beside the board. */
@container (aspect-ratio > 1.25) and (height < 40em) and (width > 440px) {
  :host([fill]) #game:not([data-controls='none']) {
    --space: min(0.75em, 3cqh);
    --board: min(100cqh - 2 * var(--space), 30.9375em, 100cqw - 4 * var(--space) - min(16em, 45cqw));

    & #layout {
      display: grid;
      grid-template: auto 1fr / minmax(0, 20em) var(--board);
      column-gap: calc(2 * var(--space));
      width: auto;
    }

    & .stage {
      grid-area: 1 / 2 / 3;
    }

    & .below {
      align-self: end;
    }

    & #banner button {
      flex-basis: 40%;
    }

    & #keys {
      font-size: 0.8125em;
      text-align: start;
    }
  }
}
`;
