<script setup>
import 'mines-game';
import { ref } from 'vue';

const level = ref('beginner');
const moves = ref(0);
</script>

<template>
  <button @click="level = 'expert'">Play Expert</button>
  <output>Moves: {{ moves }}</output>
  <mines-game :level="level" theme="dark" @mines-move="moves = $event.detail.state.moves" />
</template>
