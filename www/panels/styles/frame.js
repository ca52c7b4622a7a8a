// The dialog itself, its header, and plain text.

export const frame = /* css */ `
/* It covers the screen, and takes its size from that and not from the element. */
#dialog {
  --control: max(2.75em, 44px);
  --rule: color-mix(in srgb, var(--text) 16%, transparent);
  --well: color-mix(in srgb, var(--button) 50%, var(--panel));
  --edge: min(1.5em, 4.5vw);
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  margin: 0;
  padding: 16px;
  overflow: hidden;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
  font-size: medium;
  line-height: 1.4;
  overflow-wrap: anywhere;

  &[open] {
    display: flex;
    align-items: center;
    justify-content: center;
  }

  &::backdrop {
    background: #14100c80;
  }

  [data-theme='dark'] &::backdrop {
    background: #000000a6;
  }
}

.sheet {
  width: 31em;
  max-width: 100%;
  max-height: 100%;
  overflow: hidden auto;
  overscroll-behavior: contain;
  scroll-padding: 4.5em 0 1em;
  scrollbar-width: thin;
  border: 1px solid var(--border);
  border-radius: 1em;
  background: var(--panel);
  box-shadow: 0 1.5em 4em #0005;
  font-size: max(1em, 1.48vmin);
}

.sheet-head {
  position: sticky;
  top: 0;
  z-index: 2;
  display: flex;
  align-items: center;
  padding: 0.6em calc(var(--edge) - 0.75em) 0.4em;
  background: var(--panel);

  & h2 {
    flex: 1;
    margin: 0;
    outline: 0;
    font-size: min(1.375em, 9vw);
    font-weight: 800;
    letter-spacing: -0.01em;
    line-height: 1.2;

    &:first-child {
      margin-left: 0.55em;
    }
  }

  & .corner {
    flex: none;
    min-width: clamp(44px, 2.75em, 18vw);
    min-height: clamp(44px, 2.75em, 18vw);
    padding: 0;
    border: 0;
    border-radius: 50%;
    outline-offset: -3px;
    background: var(--panel);
    box-shadow: none;
    color: inherit;
  }
}

.sheet-body {
  display: flex;
  flex-direction: column;
  gap: 1em;
  padding: 0.25em var(--edge) max(var(--edge), env(safe-area-inset-bottom));
  container-type: inline-size;

  &:first-child {
    padding-top: var(--edge);
  }

  & :is(section, .column) {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
  }

  & .column {
    justify-content: space-between;
    gap: 1em;
  }

  & section > .actions {
    margin-top: 0.3em;
  }

  & :is(h3, h4) {
    margin: 0;
    font-size: 1em;
    font-weight: 700;
  }

  & figure {
    margin: 0;
  }

  & :is(dt, dd) {
    font-size: 1em;
    letter-spacing: 0;
    text-transform: none;
  }

  & :is(.note, small) {
    font-size: 0.8125em;
    font-weight: 400;
  }

  & .empty {
    padding: 2.5em var(--edge);
    border-radius: 0.75em;
    background: var(--well);
    text-align: center;
  }

  & .status {
    padding: 0.6em 0.8em;
    border-left: 0.3em solid #4c9a58;
    border-radius: 0.4em;
    background: var(--well);
    font-size: 0.875em;

    &[data-problem] {
      border-color: var(--banner);
    }

    &:is(:empty, [data-unseen]) {
      position: absolute;
      width: 1px;
      height: 1px;
      padding: 0;
      overflow: hidden;
      border: 0;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
}

/* On a phone it rises from the bottom edge, within reach of the thumb. */
@media (width < 32em) {
  #dialog[open] {
    align-items: end;
    padding: max(24px, env(safe-area-inset-top)) 0 0;
  }

  .sheet {
    width: 100%;
    border-width: 1px 0 0;
    border-radius: 1em 1em 0 0;
  }
}

/* Where there is room, all of the menu is in view at once. */
@media (width >= 52em) {
  .sheet[data-page='menu'] {
    width: 52em;

    & .sheet-body {
      flex-direction: row;
      gap: 2em;
    }

    & .column {
      flex: 1;
      min-width: 0;
    }
  }
}

@media (height < 24em) {
  .sheet-head {
    position: static;
  }
}

@media (prefers-reduced-motion: no-preference) {
  #dialog[open] {
    animation: dialog-rise 0.16s ease-out;
  }
}

@keyframes dialog-rise {
  from { translate: 0 0.75em; }
}
`;
