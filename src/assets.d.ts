// The build and the dev server both hand these files over as text.
declare module '*.css' {
  const text: string;
  export default text;
}
declare module '*.svg' {
  const text: string;
  export default text;
}

/** The version in package.json, put in by the build and the dev server. */
declare const VERSION: string;
