// Builds elements. Text always goes in as text nodes, never as markup.

export function el(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = ["svg", "rect"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (key === "style")
      for (const pair of Object.entries(value)) node.style.setProperty(...pair);
    else if (value != null && value !== false) node.setAttribute(key, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

// Replaces a node's content, and hands the focus to whatever has the same data-key.
export function fill(node, ...children) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...present(children));
  if (key) node.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export function button(text, onclick, attributes = {}, kind = "") {
  return el(`button.${kind}`, { type: "button", "data-key": text, onclick, ...attributes }, text);
}

export function toggle(text, checked, change) {
  const onchange = (event) => change(event.target.checked);
  return el(
    "label.switch",
    {},
    el("input", { type: "checkbox", "data-key": text, checked, onchange }),
    text,
  );
}

export function field(text, name, value, placeholder) {
  const plain = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  return el(
    "label",
    {},
    text,
    el("input", { name, value, placeholder, "data-key": name, ...plain }),
  );
}

export function form(kind, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.target)));
  };
  return el(`form.${kind}`, { onsubmit }, children);
}

export function table(headings, rows) {
  const head = el(
    "tr",
    {},
    headings.map((text) => el("th", { scope: "col" }, text)),
  );
  const body = rows.map((cells) =>
    el(
      "tr",
      {},
      cells.map((cell) => el("td", {}, cell)),
    ),
  );
  return el("table", {}, el("thead", {}, head), el("tbody", {}, body));
}

export function figures(...pairs) {
  return el(
    "div.figures",
    {},
    pairs.map(([value, name]) => el("div", {}, el("b", {}, value), el("span", {}, name))),
  );
}

export function copyButton(text, content) {
  return button(text, async ({ target }) => {
    try {
      await navigator.clipboard.writeText(content());
      target.textContent = "Copied";
      announce("Copied");
    } catch {
      window.prompt("Copy this:", content());
    }
  });
}

export const sentence = (text) => text[0].toUpperCase() + text.slice(1);
export const failure = (error) => el("p.error", { role: "alert" }, sentence(error.message));
export const announce = (text) => (document.getElementById("announcer").textContent = text);
export const number = (value) => value.toLocaleString("en");
export const counted = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
export const signed = (value) => (value <= -0.005 ? "−" : "+") + Math.abs(value).toFixed(2);

export function percent(chance) {
  if (chance === 0) return "–";
  if (chance === 1) return "100%";
  return chance < 0.0005 ? "<0.1%" : chance > 0.9995 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}
