// The build and the dev server both hand these files over in this way.
declare module '*.css' {
  const styles: import('lit').CSSResult;
  export default styles;
}
declare module '*.svg' {
  const text: string;
  export default text;
}

/** The version in package.json, put in by the build and the dev server. */
declare const VERSION: string;
