// How the parts look. Where they go is in layout.js.

export const controls = /* css */ `
* {
  box-sizing: border-box;
}

[hidden] {
  display: none !important;
}

p, dl, dd {
  margin: 0;
}

:focus-visible {
  outline: 3px solid var(--focus);
  outline-offset: 2px;
}

#game:focus-visible {
  outline: 0;
}

button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  min-width: var(--control);
  min-height: var(--control);
  padding: 0 0.9em;
  border: 1px solid var(--border);
  border-radius: 0.5em;
  background: var(--button);
  color: var(--button-text);
  font: inherit;
  font-weight: 600;
  line-height: 1.1;
  cursor: pointer;

  &.primary {
    background: var(--primary);
    color: var(--primary-text);
  }

  &.square {
    flex: none;
    padding: 0;
  }

  &.link {
    min-height: var(--line);
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  &[aria-disabled] {
    opacity: 0.5;
    cursor: default;
  }

  &:not([aria-disabled]):active {
    filter: brightness(0.9);
  }
}

@media (hover: hover) {
  button:not([aria-disabled], :active):hover {
    filter: brightness(0.96) saturate(1.2);
  }
}

svg {
  flex: none;
  width: 1.2em;
  height: 1.2em;
  fill: none;
  stroke: currentColor;
  stroke-width: 2.2;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: min(0.5em, 2cqw);
}

#title {
  font-size: min(4em, 14.5cqw);
  font-weight: 800;
  letter-spacing: -0.03em;
  line-height: 0.9;
}

.scores > div {
  position: relative;
  min-width: min(5.5em, 22cqw);
  padding: 0.4em min(0.8em, 2.2cqw);
  border: 1px solid var(--border);
  border-radius: 0.5em;
  background: var(--box);
  color: var(--box-text);
  font-weight: 700;
  line-height: 1.2;
  text-align: center;
}

/* As tall before the text arrives as after, so that nothing shifts. */
dt:empty::before, #keys:empty::before {
  content: '';
  display: inline-block;
}

#message {
  line-height: 1.12;
}

dt {
  font-size: min(0.72em, 6cqw);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

dd {
  font-size: clamp(0.875em, 5.4cqw, 1.45em);
  font-variant-numeric: tabular-nums;
}

#gain {
  position: absolute;
  bottom: 0.3em;
  left: 0;
  width: 100%;
  height: 1lh;
  contain: size layout;
  opacity: 0;
  pointer-events: none;
  will-change: transform, opacity;
  animation: 0.55s ease-out;

  &[data-turn='odd'] {
    animation-name: float-odd;
  }

  &[data-turn='even'] {
    animation-name: float-even;
  }
}

@keyframes float-odd {
  from { opacity: 0.9; transform: translateY(-0.7em); }
  to { transform: translateY(-1.9em); }
}

@keyframes float-even {
  from { opacity: 0.9; transform: translateY(-0.7em); }
  to { transform: translateY(-1.9em); }
}

.verdict {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  align-content: center;
  column-gap: 0.6em;
  border-radius: 0.5em;
  background: var(--plate);

  [data-theme='stone'] & {
    padding: 0 0.6em;
  }
}

#banner-title {
  color: var(--banner);
  font-size: clamp(1.85em, 8cqw, 2em);
  font-weight: 800;
  line-height: 1.1;
}

/* After a win, Keep going is the one primary button. */
#keep-going:not([hidden]) + #play-again {
  background: var(--button);
  color: var(--button-text);
}

#scrubber {
  flex: 1;
  min-width: 0;
  height: var(--control);
  margin: 0;
  accent-color: var(--primary);
}

#playback svg:first-child {
  fill: currentColor;
}

#playback[data-playing] svg:first-child, #playback:not([data-playing]) svg:last-child {
  display: none;
}

.square-area, #board, #canvas, #closed {
  border-radius: 2.2%;
}

#board {
  touch-action: none;
}

/* Where a swipe would do nothing, it scrolls. */
:is([data-readonly], [data-closed]) #board {
  touch-action: auto;
}

[data-swipe-anywhere] {
  touch-action: pinch-zoom;
}

#tiles {
  display: flex;
  flex-direction: column;
  padding: 1.5%;
  contain: strict;
  pointer-events: none;

  & div {
    display: flex;
    flex: 1;
    border-radius: 0.6em;
    outline-offset: -3px;
  }
}

/* While the arrows make no move, a sighted player must see why. */
#how-to-explore {
  display: none;
  inset: auto 0 0;
  height: auto;
  translate: 0 50%;
  padding: 0.2em;
  border-radius: 0.5em;
  background: var(--primary);
  color: var(--primary-text);
  font-size: min(0.85em, 3.5cqw);
  text-align: center;

  #tiles:focus-within + & {
    display: block;
  }
}

#closed {
  display: grid;
  place-content: center;
  gap: 1em;
  border: 1px solid var(--border);
  background: var(--box);
  color: var(--box-text);
  text-align: center;
}

#closed-title {
  font-size: 1.6em;
  font-weight: 700;
}

#left svg { rotate: -90deg; }
#right svg { rotate: 90deg; }
#down svg { rotate: 180deg; }

#keys {
  font-size: min(0.85em, 3.5cqw);
  text-align: center;
}

#notice {
  display: flex;
  align-items: center;
  gap: 0.5em;
  padding-left: 0.9em;
  border: 1px solid var(--border);
  border-radius: 0.5em;
  background: var(--button);
  color: var(--button-text);

  & p {
    flex: 1;
    padding: 0.4em 0;
    font-size: 0.875em;
  }

  & button {
    border: 0;
  }
}

.offscreen, #tiles span, #game:not([data-pad]) .pad:not(:has(:focus-visible)) {
  position: absolute;
  width: 1px;
  height: 1px;
  contain: strict;
  white-space: nowrap;
}

.failure {
  max-width: 30em;
  margin: 2em auto;
  padding: 1.5em;
  border-radius: 0.5em;
  background: #ece5d8;
  color: #3d362f;
  font: medium/1.5 system-ui, sans-serif;
  overflow-wrap: anywhere;
}

@media (forced-colors: active) {
  #canvas {
    border: 1px solid;
  }
}
`;
