import 'game-2048';
import { createElement as h, StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [size, setSize] = useState(3);
  const [moves, setMoves] = useState(0);
  return h(
    'section',
    null,
    h('button', { onClick: () => setSize(size + 1) }, 'Grow'),
    h('output', null, moves),
    h('game-2048', { size, seed: 7, 'ongame-move': (event) => setMoves(event.detail.moveCount) }),
  );
}

createRoot(document.getElementById('react')).render(h(StrictMode, null, h(App)));
