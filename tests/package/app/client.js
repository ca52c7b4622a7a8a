// Game.tsx and Game.vue are the recipes of docs/embedding.md.

import { createElement, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { createSSRApp } from 'vue';
import { Game as ReactGame } from './Game.tsx';
import VueGame from './Game.vue';

hydrateRoot(document.getElementById('react'), createElement(StrictMode, null, createElement(ReactGame)));
createSSRApp(VueGame).mount('#vue');
