import { decodeHTML } from "entities";
import { PASSWORD } from "../accounts/support.ts";
import { PIN } from "../family/support.ts";

const TYPED = { current: PASSWORD, password: PASSWORD, pin: PIN, year: "2019" };
const BUTTONS_TRIED = 6;

function attribute(tag, name) {
  const [found, value = ""] = tag.match(new RegExp(` ${name}(?:="([^"]*)"|(?=[ />]))`)) ?? [];
  return found && decodeHTML(value);
}

function controlsIn(html) {
  const pattern = /<(input|button)[^>]*>|<(select|textarea)[^>]*>(.*?)<\/\2>/gs;
  return [...html.matchAll(pattern)].flatMap(([text, plain, holder, inside]) => {
    const [tag] = text.match(/^[^>]*>/);
    const options = inside?.match(/<option[^>]*>/g) ?? [];
    const chosen = options.find((option) => / selected/.test(option)) ?? options.at(-1) ?? tag;
    const name = attribute(tag, "name");
    const value = holder === "textarea" ? decodeHTML(inside) : attribute(chosen, "value");
    const kind = plain === "input" ? attribute(tag, "type") : plain;
    const typed = kind === "hidden" ? "" : TYPED[name] ?? `Sample ${text.length % 97}`;
    return name ? { kind, form: attribute(tag, "form"), pair: [name, value || typed] } : [];
  });
}

/** The forms of a page as a person might fill them in, one for each of their buttons. */
export function formsIn(html, path) {
  const outside = controlsIn(html).filter(({ form }) => form);
  return [...html.matchAll(/(<form[^>]*>)(.*?)<\/form>/gs)].flatMap(([, tag, inside]) => {
    const controls = [
      ...controlsIn(inside).filter(({ form }) => !form),
      ...outside.filter(({ form }) => form === attribute(tag, "id")),
    ];
    const { button = [], file = [], choice = [], field = [] } = Object.groupBy(
      controls,
      ({ kind }) =>
        ({ button: kind, file: kind, radio: "choice", checkbox: "choice" })[kind] ?? "field",
    );
    const firstChoices = [...Map.groupBy(choice, ({ pair }) => pair[0]).values()].map(([one]) =>
      one
    );
    const { pathname, search } = new URL(attribute(tag, "action") ?? "", `http://here${path}`);
    return (button.length > 0 ? button.slice(0, BUTTONS_TRIED) : [[]]).map((pressed) => ({
      method: attribute(tag, "method")?.toUpperCase() ?? "GET",
      action: pathname + search,
      isMultipart: attribute(tag, "enctype") === "multipart/form-data",
      fields: [field, firstChoices, pressed].flat().map(({ pair }) => pair),
      files: file.map(({ pair }) => pair[0]),
    }));
  });
}
