<script setup lang="ts">
import type { GameOverDetail, GameOverEvent, GameProps, GameScoreEvent, GameTag } from 'arcade-elements';
import { reactive, ref, shallowReactive } from 'vue';

const GAMES: GameTag[] = ['vim-sudoku', 'lane-frogger', 'night-ninja', 'football-sim'];
const DIFFICULTIES: GameProps<'vim-sudoku'>['difficulty'][] = ['easy', 'medium', 'hard'];

const game = ref(GAMES[0]);
const difficulty = ref(DIFFICULTIES[0]);
const seed = ref('daily');
const keymap = reactive({ m: 'j' });
const score = ref(0);
const results = shallowReactive<GameOverDetail[]>([]);

const onScore = (event: GameScoreEvent) => (score.value = event.detail.score);
const onOver = (event: GameOverEvent) => results.unshift(event.detail);
</script>

<template>
  <main>
    <h1>arcade-elements in Vue</h1>
    <header>
      <label>
        Game
        <select v-model="game" name="game" @change="score = 0">
          <option v-for="tag in GAMES" :key="tag">{{ tag }}</option>
        </select>
      </label>
      <label>
        Difficulty
        <select v-model="difficulty" name="difficulty">
          <option v-for="(name, index) in DIFFICULTIES" :key="index">{{ name }}</option>
        </select>
      </label>
      <label>Seed <input v-model="seed" name="seed" /></label>
      <label
        >Score <output>{{ score }}</output></label
      >
    </header>

    <vim-sudoku
      v-if="game === 'vim-sudoku'"
      :seed
      :difficulty
      :time-limit="900"
      :keymap
      @game-score="onScore"
      @game-over="onOver"
    />
    <lane-frogger
      v-else-if="game === 'lane-frogger'"
      :seed
      :difficulty
      :lives="5"
      @game-score="onScore"
      @game-over="onOver"
    />
    <night-ninja
      v-else-if="game === 'night-ninja'"
      :seed
      :difficulty
      :lives="5"
      @game-score="onScore"
      @game-over="onOver"
    />
    <football-sim v-else :seed :difficulty :minutes="2" @game-score="onScore" @game-over="onOver" />

    <ul aria-label="Results">
      <li v-for="(result, index) in results" :key="index">
        {{ result.game }}: {{ result.outcome }}, score {{ result.score }}
      </li>
    </ul>
  </main>
</template>
