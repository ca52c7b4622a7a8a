// Which save slot an element plays in.

/** @type {WeakMap<HTMLElement, number>} */
const places = new WeakMap();
/** @type {Map<number, HTMLElement>} */
const holders = new Map();

/**
 * The `storage` attribute, else the id, else the first place that no other game on the page holds.
 * An element that comes back gets its old place if that is free.
 * @param {HTMLElement} element
 */
export function claimSlot(element) {
  const name = element.getAttribute('storage') || (element.id && `#${element.id}`);
  if (name) return name;
  // A framework that swaps one element for another expects the game to carry over.
  const isTaken = (/** @type {number} */ place) =>
    holders.get(place) !== element && holders.get(place)?.isConnected;
  let place = places.get(element);
  if (place === undefined || isTaken(place)) {
    place = 1;
    while (isTaken(place)) place += 1;
  }
  places.set(element, place);
  holders.set(place, element);
  return `@${place}`;
}

/** @param {HTMLElement} element */
export function releaseSlot(element) {
  const place = places.get(element) ?? 0;
  if (holders.get(place) === element) holders.delete(place);
}
