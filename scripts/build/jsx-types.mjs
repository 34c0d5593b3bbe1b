const camelCase = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

/** Declares an element to React's JSX, from its entry in the manifest. Without React it is inert. */
export function jsxTypes({ name, tagName, attributes, members }) {
  const settable = members.filter(({ kind, readonly }) => kind === 'field' && !readonly);
  const names = new Set([...attributes, ...settable].map((each) => each.name));
  const lines = [...names].map((each) => {
    const type = `${name}['${camelCase(each)}']`;
    // A number may also be written as an attribute's text.
    return `  '${each}'?: ${type} | (number extends ${type} ? \`\${number}\` : never);`;
  });
  return `import type { ${name} } from './types/${tagName}.js';

type Events = GlobalEventHandlersEventMap;
type Listeners = {
  [Type in keyof Events as Type extends \`${tagName.split('-')[0]}-\${string}\` ? \`on\${Type}\` : never]?: (
    event: Events[Type],
  ) => void;
};

/** What \`<${tagName}>\` takes in JSX, beside the attributes of any element. */
export interface ${name}Props extends Listeners {
${lines.join('\n')}
}

// @ts-ignore React, or its types, may not be installed.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore The same.
      '${tagName}': DetailedHTMLProps<HTMLAttributes<${name}>, ${name}> & ${name}Props;
    }
  }
}
`;
}
