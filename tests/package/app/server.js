// Renders both recipes into the built page, as a server would.

import { readFileSync, writeFileSync } from 'node:fs';
import { createElement } from 'react';
import { renderToString as renderReact } from 'react-dom/server';
import { createSSRApp } from 'vue';
import { renderToString as renderVue } from 'vue/server-renderer';
import { Game as ReactGame } from './Game.tsx';
import VueGame from './Game.vue';

const page = readFileSync('dist/index.html', 'utf8')
  .replace('<!--react-->', renderReact(createElement(ReactGame)))
  .replace('<!--vue-->', await renderVue(createSSRApp(VueGame)));
writeFileSync('dist/index.html', page);
