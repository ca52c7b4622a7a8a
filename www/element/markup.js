// The shadow tree. src/view/chrome.rs fills in the elements that have an id; `data-text` and
// `data-label` name strings of lang/*.txt; `data-command` names a command of src/input/command.rs.

/** @param {string} path On a 24-unit square. */
const icon = (path) => `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;

/** @param {string} command @param {string} attributes @param {string} [content] */
const button = (command, attributes, content = '') =>
  `<button type="button" part="button ${command}" data-command="${command}" ${attributes}>${content}</button>`;

/** @param {string} direction */
const arrow = (direction) =>
  button(direction, `id="${direction}" data-label="${direction}"`, icon('M12 19V5m-6 6 6-6 6 6'));

// No white space at its top level, where the host's `white-space: pre` would make a line of it.
export const markup = /* html */ `<div class="frame">
<div id="game" part="game" tabindex="-1">
<div id="layout">
  <div class="side">
    <div class="top">
      <div id="title" part="title">2048</div>
      <dl class="scores" part="scores">
        <div part="score"><dt data-text="score"></dt><dd><span id="score">0</span><span id="gain" aria-hidden="true"></span></dd></div>
        <div part="best"><dt data-text="best"></dt><dd id="best">0</dd></div>
      </dl>
    </div>
    <div class="deck">
      <div id="banner" part="banner" role="group" aria-labelledby="banner-title" hidden>
        <p class="verdict"><strong id="banner-title"></strong> <span data-text="play-again-question"></span></p>
        <div class="buttons">
          ${button('keep-going', 'id="keep-going" class="primary" data-text="keep-going"')}
          ${button('new-game', 'id="play-again" class="primary" data-text="play-again"')}
          ${button('undo', 'id="undo-loss" data-text="undo"')}
          ${button('review', 'class="extra" data-text="review"')}
          ${button('share', 'id="share" class="extra" data-text="share"')}
          ${button('cancel', 'data-text="cancel"')}
        </div>
      </div>
      <div class="usual">
        <div class="line">
          <p id="message" part="message"></p>
          ${button('restore', 'id="restore" class="link" data-text="restore" hidden')}
          ${button('back', 'id="back" class="link" data-text="back" hidden')}
        </div>
        <div id="player" class="buttons" part="player" hidden>
          ${button('playback', 'id="playback" class="primary square"', icon('M8 5v14l11-7z') + icon('M8 5v14m8-14v14'))}
          <input id="scrubber" type="range" min="0" data-label="replay">
          ${button('speed', 'id="speed" class="square"')}
        </div>
        <div class="buttons toolbar" part="toolbar">
          ${button('new-game', 'id="new-game" class="primary" data-text="new-game"')}
          ${button('undo', 'id="undo" class="extra"', `${icon('M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3')}<span data-text="undo"></span>`)}
          ${button('hint', 'id="hint" class="extra"', `${icon('M10 21h4m-5-4h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8')}<span data-text="hint"></span>`)}
          ${button('undo', 'id="step-back" class="square" data-label="step-back" hidden', icon('m15 5-7 7 7 7'))}
          ${button('redo', 'id="step-forward" class="square" data-label="step-forward" hidden', icon('m9 5 7 7-7 7'))}
          ${button('play-from-here', 'id="play-from-here" data-text="play-from-here" hidden')}
          ${button('menu', 'id="menu" class="square extra" data-label="menu" aria-haspopup="dialog"', icon('M4 6h16M4 12h16M4 18h16'))}
        </div>
      </div>
    </div>
  </div>
  <div class="stage">
    <div class="square-area">
      <div id="board" part="board" role="application" tabindex="0" data-label="play-area" aria-describedby="how-to-play">
        <canvas id="canvas" aria-hidden="true"></canvas>
      </div>
      <div id="tiles" role="grid" aria-readonly="true" aria-describedby="how-to-explore"></div>
      <p id="how-to-explore" data-text="explore-instructions"></p>
      <div id="closed" part="closed" role="group" aria-labelledby="closed-title" hidden>
        <p id="closed-title" data-text="closed"></p>
        ${button('resume', 'class="primary" data-text="resume"')}
      </div>
    </div>
  </div>
  <div class="below">
    <div class="pad buttons" part="directions" role="group" data-label="directions">
      ${['left', 'up', 'down', 'right'].map(arrow).join('')}
    </div>
    <p id="keys" part="keys"></p>
    <div role="status">
      <div id="notice" part="notice" hidden>
        <p id="notice-text"></p>
        ${button('dismiss', 'class="square" data-label="dismiss"', icon('m6 6 12 12M18 6 6 18'))}
      </div>
    </div>
  </div>
  <p id="how-to-play" data-text="play-instructions" hidden></p>
  <p id="speech" class="offscreen" aria-live="polite" aria-atomic="true"></p>
  <i id="colour-probe" class="offscreen"></i>
</div>
</div>
</div>`;
