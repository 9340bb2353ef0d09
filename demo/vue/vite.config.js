import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => ['vim-sudoku', 'lane-frogger', 'night-ninja', 'football-sim'].includes(tag);

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
