<script setup lang="ts">
import type {} from 'game-2048/vue';
</script>

<template>
  <!-- @vue-expect-error -->
  <game-2048 rules="easy" />
  <!-- @vue-expect-error -->
  <game-2048 @game-win="({ detail }) => detail.direction" />
</template>
