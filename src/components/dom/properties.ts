import type { PropertyDeclarations } from 'lit';

/** Declares reactive properties that have no attribute: those that a parent sets, and inner `state`. */
export function properties(given: string[], state: string[] = []): PropertyDeclarations {
  return Object.fromEntries([...given, ...state].map((name) => [name, { attribute: false }]));
}
