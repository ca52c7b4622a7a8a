// Buttons, choices and fields.

export const forms = /* css */ `
.sheet {
  & button:disabled, & fieldset:disabled .segments, & select:disabled {
    opacity: 0.5;
    filter: none;
    cursor: default;
  }

  & .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;

    & button {
      flex: 1 1 auto;
      padding: 0.3em 0.6em;
    }
  }

  & .destinations {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.4em;

    & button {
      flex-direction: column;
      gap: 0.45em;
      min-height: 4.25em;
      padding: 0.5em 0.15em;
      border-radius: 0.65em;
    }

    & button > svg {
      width: 1.4em;
      height: 1.4em;
      stroke-width: 2;
    }

    & span {
      display: flex;
      font-size: 0.8125em;
    }
  }

  & .paces svg {
    margin: 0 -0.12em;
    fill: currentColor;
  }

  & fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;

    & .note {
      margin-top: 0.45em;
    }
  }

  & :is(legend, .caption) {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.6em;
    padding: 0;
    font-size: 0.9375em;
    font-weight: 700;
  }

  & legend {
    margin-bottom: 0.35em;
  }

  & .segments {
    --columns: 3;
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    border-radius: 0.65em;
    background: var(--well);
    box-shadow: 0 0 0 1px var(--border);

    &:is([data-choice='size'], [data-choice='theme']) {
      --columns: 6;
    }

    & label {
      position: relative;
      display: flex;
      flex-direction: column;
      align-items: center;
      justify-content: center;
      min-height: var(--control);
      padding: 0.35em 0.1em;
      border-radius: 0.65em;
      font-size: 0.9375em;
      font-weight: 600;
      line-height: 1.25;
      text-align: center;

      &:has(:checked) {
        background: var(--primary);
        color: var(--primary-text);
      }
    }

    /* The real radio button lies unseen over its whole label, and draws the focus ring. */
    & input {
      position: absolute;
      inset: 0;
      z-index: 1;
      width: 100%;
      height: 100%;
      margin: 0;
      border-radius: inherit;
      appearance: none;

      &:enabled {
        cursor: pointer;
      }
    }
  }

  & [data-choice='theme'] label {
    gap: 0.35em;
    padding: 0.55em 0 0.45em;
    font-size: 0.75em;
  }

  /* Auto has two boards, and shows half of each. */
  & .swatch {
    display: grid;
    width: 2.9em;

    & svg {
      grid-area: 1 / 1;
    }

    & svg + svg {
      clip-path: polygon(100% 0, 100% 100%, 0 100%);
    }
  }

  & .rows label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    column-gap: 1em;
    padding: 0.15em 0;
    border-top: 1px solid var(--rule);
    cursor: pointer;

    &:last-child {
      border-bottom: 1px solid var(--rule);
    }
  }

  & :where(select, textarea, [type='text']) {
    min-width: 0;
    max-width: 100%;
    height: var(--control);
    margin: 0;
    padding: 0 0.7em;
    border: 1px solid var(--border);
    border-radius: 0.5em;
    background: var(--well);
    color: inherit;
    font: inherit;
    text-overflow: ellipsis;
  }

  & .rows select {
    margin: 0.15em 0;
    padding-right: 2em;
    background: conic-gradient(from -40deg at 50% 100%, currentColor 80deg, #0000 0) no-repeat
      right 0.7em top 52% / 0.7em 0.4em var(--well);
    cursor: pointer;
    appearance: none;
  }

  & textarea {
    height: auto;
    padding: 0.6em 0.8em;
    overflow: hidden;
    font-size: 0.875em;
    resize: none;
  }

  & #pasted {
    border-color: color-mix(in srgb, var(--text) 75%, transparent);
    background: none;

    &::placeholder {
      color: inherit;
      opacity: 1;
    }
  }

  & .field {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;

    & :is(input, textarea) {
      flex: 100 1 8em;
    }

    & textarea {
      flex-basis: 100%;
    }

    & button {
      flex: 1 0 5.25em;
      padding: 0 0.4em;
    }
  }

  /* A track and a knob inside a box of full touch size. */
  & [role='switch'] {
    display: grid;
    flex: none;
    align-items: center;
    width: 3em;
    height: var(--control);
    margin: 0;
    border-radius: 0.5em;
    color: inherit;
    font: inherit;
    cursor: pointer;
    appearance: none;

    &::before, &::after {
      box-sizing: border-box;
      grid-area: 1 / 1;
      border-radius: 1em;
      content: '';
    }

    &::before {
      height: 1.7em;
      border: 2px solid;
      background: var(--well);
    }

    &::after {
      width: 1em;
      height: 1em;
      margin-left: 0.35em;
      border: 0.5em solid;
    }

    &:checked::before {
      border-color: var(--primary);
      background: var(--primary);
    }

    &:checked::after {
      translate: 1.3em;
      scale: 1.2;
      color: var(--primary-text);
    }
  }
}

@container (width < 19.5em) {
  .sheet .segments[data-choice='theme'] {
    --columns: 3;
  }
}

@container (width < 17em) {
  .sheet .destinations {
    grid-template-columns: 1fr 1fr;

    & button {
      min-height: 3.5em;
    }
  }

  .sheet .segments[data-choice='size'] {
    --columns: 3;
  }
}

@container (width < 13em) {
  .sheet .segments:is([data-choice='rules'], [data-choice='speed']) {
    --columns: 1;
  }

  .sheet .segments:is([data-choice='size'], [data-choice='theme']) {
    --columns: 2;
  }
}

@container (width < 10em) {
  .sheet .destinations {
    grid-template-columns: 1fr;
  }
}

@media (prefers-reduced-motion: no-preference) {
  .sheet [role='switch']::after {
    transition: translate 0.12s, scale 0.12s;
  }
}

@media (forced-colors: active) {
  .sheet .rows select {
    appearance: auto;
  }

  .sheet .segments {
    outline: 1px solid;

    & label:has(:checked) {
      background: Highlight;
      color: HighlightText;
      forced-color-adjust: none;
    }
  }

  .sheet [role='switch']:checked::before {
    border-color: Highlight;
    background: Highlight;
  }

  .sheet [role='switch']:checked::after {
    border-color: HighlightText;
  }
}
`;
