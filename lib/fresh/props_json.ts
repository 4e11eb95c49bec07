/** JSON that cannot end the script element that holds it. `undefined` where JSON has no value. */
export function scriptJson(value: unknown): string | undefined {
  return JSON.stringify(value)?.replaceAll("<", "\\u003c");
}

const ofFrozen = new WeakMap<object, string | undefined>();

function propJson(value: unknown): string | undefined {
  if (typeof value !== "object" || !value || !Object.isFrozen(value)) return scriptJson(value);
  if (!ofFrozen.has(value)) ofFrozen.set(value, scriptJson(value));
  return ofFrozen.get(value);
}

/** An island's props. One that is frozen is taken never to change, and is written only once. */
export function propsJson(props: object): string {
  let fields = "";
  for (const [name, value] of Object.entries(props)) {
    const json = propJson(value);
    if (json !== undefined) fields += `${fields && ","}${scriptJson(name)}:${json}`;
  }
  return `{${fields}}`;
}
