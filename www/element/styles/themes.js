// The colours around the board. Those on the canvas are in src/view/palette.rs.

export const themes = /* css */ `
#game {
  --theme-page: #faf8ef;
  --theme-text: #6b6259;
  --theme-panel: #fffdf8;
  --theme-box: #bbada0;
  --theme-box-text: #3d362f;
  --theme-button: #ece5d8;
  --theme-button-text: #5c544b;
  --theme-primary: #7d6955;
  --theme-primary-text: #fffcf7;
  --theme-banner: #fc5531;
  --theme-plate: #0000;
  --theme-border: #0000;
  --theme-focus: #1a62c6;

  --page: var(--game-2048-page, var(--theme-page));
  --text: var(--game-2048-text, var(--theme-text));
  --panel: var(--game-2048-panel, var(--theme-panel));
  --box: var(--game-2048-score-box, var(--theme-box));
  --box-text: var(--game-2048-score-text, var(--theme-box-text));
  --button: var(--game-2048-button, var(--theme-button));
  --button-text: var(--game-2048-button-text, var(--theme-button-text));
  --primary: var(--game-2048-primary, var(--theme-primary));
  --primary-text: var(--game-2048-primary-text, var(--theme-primary-text));
  --banner: var(--game-2048-banner, var(--theme-banner));
  --plate: var(--game-2048-banner-plate, var(--theme-plate));
  --border: var(--game-2048-border, var(--theme-border));
  --focus: var(--game-2048-focus, var(--theme-focus));

  color-scheme: light;
  background: var(--page);
  color: var(--text);
}

#game[data-theme='dark'] {
  --theme-page: #1b1917;
  --theme-text: #d9d0c5;
  --theme-panel: #272421;
  --theme-box: #2c2825;
  --theme-box-text: #ece4da;
  --theme-button: #3a3531;
  --theme-button-text: #ece4da;
  --theme-primary: #e2b880;
  --theme-primary-text: #2a1c0e;
  --theme-focus: #8ab8ff;
  color-scheme: dark;
}

#game[data-theme='contrast'] {
  --theme-page: #000;
  --theme-text: #fff;
  --theme-panel: #000;
  --theme-box: #000;
  --theme-box-text: #fff;
  --theme-button: #000;
  --theme-button-text: #fff;
  --theme-primary: #ffe228;
  --theme-primary-text: #000;
  --theme-banner: #ff8a66;
  --theme-border: #fff;
  --theme-focus: #6ec8ff;
  color-scheme: dark;
}

#game[data-theme='stone'] {
  --theme-page: #bbada0;
  --theme-text: #372f28;
  --theme-panel: #faf8ef;
  --theme-box: #cdc1b4;
  --theme-button: #e4dacd;
  --theme-button-text: #4a4139;
  --theme-primary: #5a4a3b;
  --theme-plate: #faf8ef;
  --theme-focus: #0b3a80;
}

/* Until the stored theme is known, the game holds its place and shows nothing that could flash. */
#game:not([data-theme]) {
  visibility: hidden;

  & .square-area {
    visibility: visible;
    background: #8882;
  }
}
`;
