// A daily contest. The server's date picks the board, and `verify` checks each entry.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { verify } from 'mines-game/model';

const LARGEST_ENTRY = 50_000;
const FILES = new Map([
  ['/', ['text/html', readFileSync(new URL('index.html', import.meta.url))]],
  ['/mines-game.js', ['text/javascript', readFileSync(new URL(import.meta.resolve('mines-game')))]],
]);
const today = () => new Date().toISOString().slice(0, 10);
let entries = [];

async function enter(request) {
  let body = '';
  for await (const chunk of request.setEncoding('utf8')) {
    if ((body += chunk).length > LARGEST_ENTRY) throw new Error('The entry is too large.');
  }
  const { name, recording } = JSON.parse(body);
  const { state, date } = verify(recording);
  if (date !== today() || state.level !== 'beginner') throw new Error("That is not today's board.");
  if (state.status !== 'won' || state.assisted || state.lives || state.board.join().includes('*')) {
    throw new Error('Only a win without help or extra lives counts.');
  }
  entries.push({ date, name: String(name).slice(0, 20), ms: state.elapsedMs, recording });
  entries = entries
    .filter((entry) => entry.date === date)
    .sort((a, b) => a.ms - b.ms)
    .slice(0, 10);
}

const server = createServer(async (request, response) => {
  const send = (status, type, content) =>
    response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8` }).end(content);
  if (FILES.has(request.url)) return send(200, ...FILES.get(request.url));
  if (request.url !== '/entries') return send(404, 'text/plain', 'Not found');
  try {
    if (request.method === 'POST') await enter(request);
    const leaders = entries.filter(({ date }) => date === today());
    send(200, 'application/json', JSON.stringify({ date: today(), leaders }));
  } catch (error) {
    send(400, 'application/json', JSON.stringify({ error: error.message }));
  }
});
server.listen(process.env.PORT ?? 8080, '127.0.0.1', () =>
  console.log(`Play at http://127.0.0.1:${server.address().port}/`),
);
