// Long lists are scanned in two steps: a handful of groups, then the choices of one.

const LONGEST_LIST = 7;

export const menu = (label, items) => items.length > 0 && { key: `menu ${label}`, label: `${label}…`, items };

export function grouped(choices) {
  if (choices.length <= LONGEST_LIST) return choices;
  const size = Math.ceil(Math.sqrt(choices.length));
  return Array.from({ length: Math.ceil(choices.length / size) }, (_, index) => {
    const items = choices.slice(index * size, (index + 1) * size);
    const label = items.map((choice) => choice.brief ?? choice.label).join(", ");
    return items.length === 1 ? items[0] : { key: `group ${label}`, label, items, isGroup: true };
  });
}
