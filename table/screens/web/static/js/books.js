// The storybooks: tonight's and past ones, to read, mend and take away.

import "./device.js";
import { h, render, unseen } from "./dom.js";

const UNREACHABLE = "The host is out of reach. Your words are still here: try again once it is running.";
const FILES = { ".html": "To print", ".epub": "E-book", ".md": "Markdown" };

const token = location.hash.slice(1);
let books = null;
let id = null;
let book = null;
let mending = false;
let chosen = null;
let problem = null;

async function ask(fields) {
  const body = JSON.stringify({ token, book: id ?? "", ...fields });
  const response = await fetch("/api/books", { method: "POST", body }).catch(() => null);
  problem = !response ? UNREACHABLE : response.ok ? null : await response.text();
  return problem ? null : response;
}

async function open(wanted, fields = {}) {
  id = wanted;
  const answer = await (await ask(fields))?.json();
  if (answer) [books, book, chosen] = id ? [books, answer, null] : [answer.books, null, null];
  draw();
  return answer;
}

const edit = (kind, target, text) => open(id, { edit: { kind, target, text } });
const change = (changes) => () => (changes(), draw());

async function download(suffix) {
  const file = await (await ask({ suffix }))?.blob();
  if (file) Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: book.title + suffix }).click();
  draw();
}

function form(key, fields, button, submit, ...more) {
  const onsubmit = async (event) => {
    event.preventDefault();
    await submit(...fields.map(([name]) => event.target.elements[name].value));
  };
  const field = ([name, label, value = "", tag = "input"]) => [
    h("label", { for: name }, label),
    h(tag, { id: name, value, maxlength: 1000, required: true, rows: tag === "textarea" && 3 }),
  ];
  return h("form.pen.editor", { key, onsubmit }, fields.map(field), h("div.offers", null, h("button.primary", { type: "submit" }, button), more));
}

function sentence({ id: target, text, kept, aside }) {
  if (!mending) return kept && `${text} `;
  const plain = (label, onclick) => h("button", { key: label, type: "button", onclick }, label);
  if (target !== chosen) {
    const state = !kept && (aside ? "Taken for table talk: " : "Left out: ");
    const choose = () => (change(() => (chosen = target))(), document.getElementById("words").focus());
    return h("button.sentence", { key: target, class: !kept && "out", onclick: choose }, unseen("Mend: "), state, text);
  }
  const other = kept ? plain("Leave it out", () => edit("omit", target)) : null;
  const save = (words) => (words === text && !kept ? edit("restore", target) : edit("change", target, words));
  const cancel = plain("Cancel", change(() => (chosen = null)));
  return form(target, [["words", "This sentence", text, "textarea"]], kept ? "Save" : "Bring it back", save, other, cancel);
}

function passages() {
  const runs = [];
  for (const entry of book.entries.filter(({ kept }) => kept || mending)) {
    const last = runs.at(-1)?.[0];
    if (last && last.teller === entry.teller && `${last.place}` === `${entry.place}`) runs.at(-1).push(entry);
    else runs.push([entry]);
  }
  return runs.map((run, index) => {
    const [{ id: key, teller, place }] = run;
    const before = runs[index - 1]?.[0];
    const heading = place[0] !== before?.place[0] && book.headings[place[0]];
    return [heading && h("h2", { key }, heading), h("div", { key }, teller !== before?.teller && teller && h("b.who", null, teller), " ", run.map(sentence))];
  });
}

function reading() {
  const button = (label, onclick, more) => h("button", { key: label, onclick, ...more }, label);
  return [
    h(
      "div.offers",
      null,
      button("All our books", () => open(null)),
      button("Mend it", change(() => (mending = !mending)), { "aria-pressed": String(mending) }),
      book.edits > 0 && button("Undo the last change", () => open(id, { undo: true })),
    ),
    mending && form("title", [["title", "The title", book.title]], "Change the title", (text) => edit("title", "", text)),
    mending && form("name", [["old", "A name, as it is spelt now"], ["new", "As it should be"]], "Respell it everywhere", (old, text) => edit("respell", old, text)),
    h("article.leaf", null, h("h1", null, book.title), h("p.about", null, book.about), passages(), h("p.finis", null, book.last_words)),
    h("div.offers", { key: "files" }, Object.entries(FILES).map(([suffix, label]) => button(label, () => download(suffix)))),
  ];
}

function shelf() {
  const spine = ({ id: key, title, about }) => h("li", { key }, h("button", { onclick: () => open(key) }, title, " ", h("span.small", null, about)));
  return [h("h1", null, "Our storybooks"), books?.length === 0 && h("p", null, "No story has been saved yet."), books && h("ul.shelf", null, books.map(spine))];
}

function draw() {
  const notices = h("div.notices", { role: "alert" }, problem && h("p.notice", null, problem));
  render(document.getElementById("page"), h("main", { tabindex: -1 }, notices, book ? reading() : shelf()));
}

if ((await open(null))?.books.length) await open(books[0].id);
