// Pictures, figures, lists and charts.

export const content = /* css */ `
.sheet {
  & .position {
    width: 100%;
    height: auto;
    stroke: none;
    stroke-width: 5;
    font-weight: 700;
    text-anchor: middle;
    forced-color-adjust: none;

    & text {
      dominant-baseline: central;
    }
  }

  & .tile {
    display: inline-grid;
    place-items: center;
    padding: 0 0.4em;
    border: 1px solid var(--border);
    border-radius: 0.35em;
    font-weight: 700;
    white-space: nowrap;
  }

  & .sum {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    font-size: min(1.25em, 6cqw);
    font-weight: 700;

    & .tile {
      min-width: 2.5em;
      height: 2.5em;
    }
  }

  & .sum + p {
    font-size: 0.9375em;
  }

  & .keys {
    display: grid;
    gap: 0.4em min(3em, 8cqw);
    font-size: 0.875em;

    &.paired {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, max(9.5em, 40%)), 1fr));
    }

    & :is(div, dd) {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 0.2em 0.4em;
    }
  }

  & kbd {
    min-width: 1.9em;
    padding: 0.1em 0.45em;
    border: 1px solid var(--rule);
    border-bottom-width: 2px;
    border-radius: 0.35em;
    background: var(--well);
    font: inherit;
    font-weight: 600;
    text-align: center;
  }

  & .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;

    & div {
      display: flex;
      flex: 1 1 auto;
      flex-direction: column-reverse;
      min-width: 20%;
      padding: 0.55em 0.4em;
      border: 1px solid var(--border);
      border-radius: 0.65em;
      background: var(--well);
      text-align: center;
    }

    & dt {
      font-size: 0.75em;
    }

    & dd {
      font-size: clamp(1em, 5.2cqw, 1.375em);
      font-weight: 800;
      line-height: 1.2;
    }
  }

  /* As tall for few results as for many, so that the choices above stay where they are. */
  &[data-page='statistics'] section {
    min-height: 15.5em;

    & .empty {
      display: grid;
      flex: 1;
      align-items: center;
    }
  }

  & .bars {
    width: 100%;
    border-spacing: 0;
    font-size: 0.875em;

    & th {
      width: 1%;
      padding: 0.15em 0.6em 0.15em 0;
    }

    & .tile {
      display: grid;
      min-width: 3.8em;
      height: 1.8em;
    }

    & td span {
      display: inline-block;
      vertical-align: middle;
      white-space: nowrap;
    }

    & .bar {
      width: max(2px, (100% - 7em) * var(--share) / 100);
      height: 1.1em;
      margin-right: 0.5em;
      border-radius: 0.25em;
      background: var(--primary);
    }
  }

  & .cards {
    display: grid;
    gap: 0.6em;
    margin: 0;
    padding: 0;
    list-style: none;

    & li {
      display: grid;
      grid-template-columns: var(--picture) minmax(0, 1fr);
      align-items: center;
      gap: 0.7em 0.9em;
      padding: min(0.75em, 3cqw);
      border: 1px solid var(--rule);
      border-radius: 0.8em;
    }

    & :is(h3, h4) {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.1em 0.45em;
    }

    & .actions {
      grid-column: 1 / -1;
      font-size: 0.875em;
    }
  }

  & .past-game {
    --picture: min(4.75em, 26cqw);
  }

  & .turning-point {
    --picture: min(10em, 42cqw);

    & .about {
      display: grid;
      gap: 0.6em;
    }
  }

  & .badge {
    padding: 0.15em 0.65em;
    border: 1px solid var(--border);
    border-radius: 1em;
    background: var(--button);
    color: var(--button-text);
    font-size: 0.6875em;

    &.strong {
      background: var(--primary);
      color: var(--primary-text);
    }
  }

  & .choice {
    display: flex;
    align-items: center;
    gap: 0.55em;
    font-size: 0.9375em;
    line-height: 1.25;

    & span {
      display: grid;
    }

    & svg {
      width: 1.9em;
      height: 1.9em;
      padding: 0.35em;
      border-radius: 0.45em;
      background: var(--button);
      stroke-width: 2.6;
    }

    &[data-better] svg {
      background: #2f7d42;
      color: #fff;
    }

    & [data-direction='left'] { rotate: -90deg; }
    & [data-direction='right'] { rotate: 90deg; }
    & [data-direction='down'] { rotate: 180deg; }
  }

  & .finding {
    display: grid;
    gap: 0.2em;
    padding: 0.9em min(1em, 4cqw);
    border: 1px solid var(--border);
    border-radius: 0.8em;
    background: var(--well);

    & h3 {
      font-size: 1.125em;
    }

    & p {
      font-size: 0.9375em;
    }
  }

  & progress {
    width: 100%;
    height: 0.6em;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: 1em;
    background: var(--button);
    appearance: none;
  }

  & .chart {
    display: grid;
    grid-template: 11em auto / auto minmax(0, 1fr);
    gap: 0.5em 0.7em;
    margin: 1.2em 1em 0.8em 0;
    font-size: 0.75em;

    &:has(.marker) {
      margin-top: 3em;
    }
  }

  & :is(.chances, .moves) {
    display: flex;
    justify-content: space-between;
  }

  & .chances {
    flex-direction: column;
    margin: -0.7em 0;
    text-align: end;
  }

  & .moves {
    grid-column: 2;
  }

  & .plot {
    position: relative;

    & svg {
      display: block;
      width: 100%;
      height: 100%;
      overflow: visible;
    }

    & path {
      vector-effect: non-scaling-stroke;
    }

    & .rules {
      stroke: var(--rule);
      stroke-width: 1;
    }

    & .area {
      fill: var(--banner);
      fill-opacity: 0.2;
      stroke: none;
    }

    & .curve {
      stroke: var(--banner);
      stroke-width: 2;
    }

    & .leader {
      stroke-width: 1;
      stroke-opacity: 0.55;
    }

    & .dot {
      stroke: var(--primary);
      stroke-width: 7;
    }

    & .marker {
      position: absolute;
      top: calc(var(--y) * 0.1%);
      left: calc(var(--x) * 0.1%);
      translate: -50% -100%;
      font-size: 0.9em;
    }
  }

  & .marker {
    display: grid;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border: 1px solid var(--border);
    border-radius: 50%;
    background: var(--primary);
    color: var(--primary-text);
    font-size: 0.75em;
    font-weight: 700;
    line-height: 1;
  }
}

/* A rule with a pseudo-element that a browser doesn't know is dropped whole, so each has its own. */
.sheet ::-webkit-progress-bar { background: none; }
.sheet ::-webkit-progress-value { background: var(--primary); }
.sheet ::-moz-progress-bar { background: var(--primary); }

@container (width < 14em) {
  .sheet .cards li {
    grid-template-columns: 100%;
  }

  .sheet .past-game .position {
    width: 4em;
  }
}

@media (forced-colors: active) {
  .sheet .bars .bar {
    background: CanvasText;
  }

  .sheet progress {
    appearance: auto;
  }
}
`;
