import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag === 'mines-game';

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
