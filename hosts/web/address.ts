// Challenges in the page's address, for an element whose page allows that. The address is only ever read.

export const linksAttribute = "challenge-links";
/** A browser sends no fragment to a server, so a code of any length fits there. */
const fragmentStart = "#challenge=";

function addressOf(element: HTMLElement): string {
  return element.hasAttribute(linksAttribute) ? element.ownerDocument.URL : "";
}

/** What goes before a code to make a link to this page. Empty if the element would not open that link. */
export function challengeLink(element: HTMLElement): string {
  const address = addressOf(element);
  return address && address.split("#")[0] + fragmentStart;
}

/** The part of the address that holds a challenge. Empty if there is none. */
export function challengeInAddress(element: HTMLElement): string {
  const address = addressOf(element);
  const link = challengeLink(element);
  return address.startsWith(link) ? address.slice(link.length) : "";
}
