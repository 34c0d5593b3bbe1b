// What the game bundles leave out of lit, in terms of its readable development build.
// After an upgrade of lit, read each cut against the new source, then update `version`.

const remove = (...statements) => statements.map((statement) => [statement, '']);
const never = (...conditions) => conditions.map((condition) => [condition, 'false']);
const always = (...conditions) => conditions.map((condition) => [condition, 'true']);
const PRODUCTION = [
  ['const DEV_MODE = true;', 'const DEV_MODE = false;'],
  ...remove('const global = globalThis;'),
];

/** Stands in for lit's scanner of any HTML. It need only read the minified markup of our source. */
export const markBindings = (strings, isSvg, marker) => {
  const names = [];
  let html = isSvg ? '<svg>' : '';
  for (const text of strings.slice(0, -1)) {
    const markName = (name) => (names.push(name), `${name}$lit$`);
    html += /<[^>]*$/.test(html + text)
      ? text.replace(/\S+(?==("[^"]*)?$)/, markName) + marker
      : `${text}<?${marker}>`;
  }
  return [html + (strings.at(-1) || '<?>') + (isSvg ? '</svg>' : ''), names];
};

const ACCESSOR = `
  const key = Symbol();
  Object.defineProperty(this.prototype, name, {
    get() { return this[key]; },
    set(value) { const oldValue = this[key]; this[key] = value; this.requestUpdate(name, oldValue); },
    configurable: true,
    enumerable: true,
  });`;

/** Names in lit that only lit reads, beside those that start with `_`. */
export const LIT_INNER_NAMES = `strings parts el ctor element index elementProperties finalize
  elementStyles createProperty enableUpdating styleSheet cssText`.split(/\s+/);

export const LIT_CUTS = {
  'lit-html/lit-html.js': {
    version: '3.3.3',
    identities: ['wrap'],
    members: ['_$isConnected', 'setConnected', 'parentNode', 'startNode', 'endNode', 'tagName'],
    code: [
      ...PRODUCTION,
      // Polyfills, sanitizers, and the globals by which copies of lit meet.
      ['const ENABLE_EXTRA_SECURITY_HOOKS = true;', 'const ENABLE_EXTRA_SECURITY_HOOKS = false;'],
      ...remove('const wrap = …'),
      ...remove('const d = …'),
      ['d', 'document'],
      [
        'const policy = …',
        "const policy = globalThis.trustedTypes?.createPolicy('lit-html', { createHTML: (s) => s });",
      ],
      ...remove('const trustedTypes = …'),
      ...remove('polyfillSupport?.(…', 'const polyfillSupport = …', '(global.litHtmlVersions …'),
      ...remove('export const _$LH = …', 'export const mathml = …'),
      ["Symbol.for('lit-noChange')", '/* @__PURE__ */ Symbol()'],
      ["Symbol.for('lit-nothing')", 'Symbol()'],

      // Directives, and what a part keeps only for their sake.
      ...remove('value = resolveDirective(this, value, …', 'this.type = …', 'this._$parent = …'),
      ['resolveDirective(this, values[valueIndex + i], …', 'values[valueIndex + i]'],
      ['resolveDirective(this, newListener, directiveParent, 0)', 'newListener'],
      ...remove('this._$disconnectableChildren = …', 'this.__isConnected = …'),
      ...remove('this._$notifyConnectionChanged?.(…'),
      ...never('v === noChange', 'newListener === noChange'),
      ['value !== this._$committedValue && value !== noChange', 'value !== this._$committedValue'],
      ...always('!noCommit'),
      ...remove(
        'constructor() { super(...arguments); …',
        'constructor(element, name, strings, parent, options) { super(…',
      ),

      // Render options. Without `host`, a listener is called with no `this`.
      ...remove('this.options = options;'),
      ['this.options?.host ?? this.element', 'undefined'],
      ['directiveParent = this', 'directiveParent'],
      ['this._$clear(itemPart && …', 'this._$clear(itemPart && itemPart._$endNode.nextSibling)'],
      ['options?.creationScope ?? d', 'document'],
      ['options?.renderBefore ?? container', 'container'],
      ['options?.renderBefore ?? null', 'null'],
      [
        'new ChildPart(container.insertBefore(…',
        'new ChildPart(container.appendChild(createMarker()), null)',
      ],
      ['new ChildPart(node, …', 'new ChildPart(node, node.nextSibling)'],
      [
        'new ChildPart(this._insert(…',
        'new ChildPart(this._insert(createMarker()), this._insert(createMarker()))',
      ],
      [
        'new templatePart.ctor(…',
        'new templatePart.ctor(node, templatePart.name, templatePart.strings)',
      ],
      ['new TemplateInstance(…', 'new TemplateInstance(template)'],
      ['instance._clone(this.options)', 'instance._clone()'],
      ['Template.createElement(html, options)', 'Template.createElement(html)'],

      // Templates other than html`…` and svg`…` as written in our source.
      ...always("typeof type === 'number'"),
      ...never('type === MATHML_RESULT'),

      // Markup that lit-use.mjs refuses: it holds `markBindings` against lit's own scanner.
      ['const getTemplateHtml = …', `const getTemplateHtml = ${markBindings};`],
      ['getTemplateHtml(strings, type)', 'getTemplateHtml(strings, type === SVG_RESULT, marker)'],
      ['el.innerHTML = html;', 'el.innerHTML = policy?.createHTML(html) ?? html;'],
      ...remove('const tagEndRegex = …', 'const nodeMarker = …', 'const data = node.data;'),
      ...never("m[1] === '?'", 'name.startsWith(marker)', 'rawTextElement.test(…'),
      ...always('data === markerMatch', 'node.hasAttributes()'),
      ...always('templatePart.type === ATTRIBUTE_PART', 'part !== undefined'),
      ['templatePart.type === CHILD_PART', '!templatePart.ctor'],
      ...remove('type: ATTRIBUTE_PART', 'type: CHILD_PART'),
    ],
  },

  '@lit/reactive-element/reactive-element.js': {
    version: '2.1.2',
    members: [
      'addInitializer',
      'removeController',
      '__propertyToAttribute',
      '__prepare',
      'getPropertyOptions',
      'getPropertyDescriptor',
      'enableUpdating',
      'finalizeStyles',
      'scheduleUpdate',
    ],
    code: [
      ...PRODUCTION,
      // Polyfills, decorators, and the globals by which copies of lit meet.
      ...remove(
        'polyfillSupport?.(…',
        'const polyfillSupport = …',
        '(global.reactiveElementVersions …',
      ),
      ...remove('Symbol.metadata ??= …', 'global.litPropertyMetadata ??= …', 'const metadata = …'),
      ...remove("debugLogEvent?.({ kind: 'update' });", 'const ctor = this.constructor;'),
      ['ctor.__attributeToPropertyMap', 'this.constructor.__attributeToPropertyMap'],
      ...remove('const trustedTypes = …', 'const emptyStringForBooleanAttribute = …'),
      ...remove('if (metadata !== null) …', 'this.constructor._initializers?.forEach(…'),
      ...remove('const { is, defineProperty, …', 'export const notEqual = …'),
      ['[ ...getOwnPropertyNames(props), …', 'Object.keys(props)'],

      // Property options that lit-use.mjs refuses, and accessors of our own.
      ...never('options.state', 'this.prototype.hasOwnProperty(name)'),
      ...never('options.useDefault && options.reflect && …'),
      ...remove('if (useNewValue === false) …'),
      ...always('this.__reflectingProperty !== propName', "typeof name === 'string'"),
      ...remove(
        'if (useDefault && …',
        'if (reflect === true && …',
        'this.__reflectingProperty = …',
      ),
      ...remove('this.__reflectingProperties &&= …', 'if (elementProperties.size > 0) …'),
      ...remove('options ??= ctor.getPropertyOptions(name);'),
      ['if (!options.noAccessor) …', ACCESSOR],
      ['(options.hasChanged ?? notEqual)(newValue, oldValue)', '!Object.is(this[name], oldValue)'],
      ['!this.hasUpdated && !useDefault', '!this.hasUpdated'],
      ['{ useDefault, reflect, wrapped }', 'options'],
      ['this._$changeProperty(name, oldValue, options)', 'this._$changeProperty(name, oldValue)'],
      ['const converter = typeof options.converter …', ''],
      [
        'converter.fromAttribute(value, options.type)',
        'options.converter ? options.converter(value) : options.type ? value !== null : value',
      ],
      ['convertedValue ?? this.__defaultValues?.get(propName) ?? convertedValue', 'convertedValue'],
      ['options = defaultPropertyDeclaration', 'options'],
      ['ctor.getPropertyOptions(propName)', 'this.constructor.elementProperties.get(propName)'],
      ['useNewValue = false', 'useNewValue'],
      ...remove('const elementProperties = this.constructor .elementProperties;'),
      ['elementProperties.keys()', 'this.constructor.elementProperties.keys()'],
      ...remove('export const defaultConverter = …', 'const defaultPropertyDeclaration = …'),

      // An element extends LitElement itself, so it has no properties to inherit.
      [
        "this.hasOwnProperty(JSCompiler_renameProperty('finalized', this))",
        'this.elementProperties',
      ],
      ['this.finalized = true;', 'this.elementProperties = new Map();'],
      ["this.hasOwnProperty(JSCompiler_renameProperty('properties', this))", 'this.properties'],
      [
        'this.__attributeToPropertyMap && [...this.__attributeToPropertyMap.keys()]',
        '[...this.__attributeToPropertyMap.keys()]',
      ],
      ...remove('this.__prepare();', 'ReactiveElement[JSCompiler_renameProperty(…'),

      // Members that lit-use.mjs does not let an element override.
      ['this.finalizeStyles(this.styles)', '[this.styles ?? []].flat(Infinity)'],
      ['this.constructor.shadowRootOptions', "{ mode: 'open' }"],
      ...remove('ReactiveElement.elementStyles = …', 'ReactiveElement.shadowRootOptions = …'),
      ['this.scheduleUpdate()', 'this.performUpdate()'],
      ...never('result != null'),
      ...remove('if (!this.isUpdatePending) …'),
    ],
  },

  '@lit/reactive-element/css-tag.js': {
    version: '2.1.2',
    members: ['toString'],
    code: [
      // Every browser that we support adopts style sheets, and ours all come from `unsafeCSS`.
      ['export const supportsAdoptingStyleSheets = …', 'const supportsAdoptingStyleSheets = true;'],
      ['supportsAdoptingStyleSheets && styleSheet === undefined', 'true'],
      ...never('s instanceof CSSStyleSheet', 'safeToken !== constructionToken', 'cacheable'),
      ...remove("this['_$cssResult$'] = true;", 'this._strings = strings;', 'const cacheable = …'),
      ...remove('const global = globalThis;'),
      ...remove('const strings = this._strings;', 'const constructionToken = …'),
      ["new CSSResult(typeof value === 'string' …", 'new CSSResult(value)'],
    ],
  },

  'lit-element/lit-element.js': {
    version: '4.2.2',
    members: [
      'constructor',
      'createRenderRoot',
      'connectedCallback',
      'disconnectedCallback',
      'render',
    ],
    code: [
      ...PRODUCTION,
      ...remove('polyfillSupport?.(…', 'const polyfillSupport = …', '(global.litElementVersions …'),
      ...remove('global.litElementHydrateSupport?.(…', "LitElement['_$litElement$'] = true;"),
      ...remove('if (!this.hasUpdated) …', 'LitElement[JSCompiler_renameProperty(…'),
      ['this.__childPart = render(…', 'render(value, this.renderRoot)'],
    ],
  },
};
