import 'mines-game';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [level, setLevel] = useState<'beginner' | 'expert'>('beginner');
  const [moves, setMoves] = useState(0);
  return (
    <>
      <button onClick={() => setLevel('expert')}>Play Expert</button>
      <output>Moves: {moves}</output>
      <mines-game
        level={level}
        theme="dark"
        onmines-move={(event) => setMoves(event.detail.state.moves)}
      />
    </>
  );
}

createRoot(document.querySelector('#app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
