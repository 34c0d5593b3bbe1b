// CPU time, for the benchmarks of the solver.
export const rounded = (value, digits = 2) => Number(value.toFixed(digits));

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function timed(action) {
  const start = cpuMs();
  action();
  return cpuMs() - start;
}

export function spread(times) {
  times.sort((a, b) => a - b);
  const at = (share) => rounded(times[Math.ceil(share * times.length) - 1]);
  return { count: times.length, 'median ms': at(0.5), '99th ms': at(0.99), 'worst ms': at(1) };
}

/** The time of each stretch between two yields. */
function stretches(work) {
  const times = [];
  for (let done = false; !done;) {
    // The process's CPU time also counts the compiler's and collector's threads, and the clock
    // also counts other processes. A stretch took no longer than either says.
    const start = performance.now();
    const cpu = timed(() => {
      try {
        ({ done } = work.next());
      } catch (error) {
        if (error.code !== 'limit') throw error;
        done = true;
      }
    });
    times.push(Math.min(cpu, performance.now() - start));
  }
  return times;
}

/** `kinds` holds, by name, a list of inputs and what starts the work on one. */
export function printStretches(kinds) {
  const table = {};
  for (const [name, [inputs, start]] of Object.entries(kinds)) {
    const runAll = () => inputs.flatMap((input) => stretches(start(input)));
    // Each run has the same stretches, while the compiler and the collector strike at others.
    const [first, ...repeats] = [runAll(), runAll(), runAll()];
    const own = first.map((time, place) => Math.min(time, ...repeats.map((run) => run[place])));
    table[name] = {
      'ms a run': rounded(first.reduce((sum, time) => sum + time) / inputs.length),
      ...spread(first),
      'worst, best of 3': spread(own)['worst ms'],
    };
  }
  console.log('Long work, and its stretches between two yields');
  console.table(table);
}
