/** The count that a benchmark is given as its argument. */
export function countArgument(usual) {
  const count = Number(process.argv[2] ?? usual);
  if (Number.isInteger(count) && count > 0) return count;
  console.error(`The count is a whole number above 0, not "${process.argv[2]}".`);
  process.exit(1);
}
