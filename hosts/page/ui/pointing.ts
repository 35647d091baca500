// How an entry of a list lights up its place on the map.
import { destination, pointedAt, type Spot } from "../state/viewing";

type Handlers = Record<"onMouseEnter" | "onMouseLeave" | "onFocusIn", () => void>;

/** Event handlers that light `spot` while the pointer or the focus is there. Afterwards they light `outer`. */
export function lighting(spot: Spot, outer?: Spot): Handlers {
  const light = (lit: Spot | undefined) => (): void => {
    pointedAt.value = lit;
  };
  return { onMouseEnter: light(spot), onMouseLeave: light(outer), onFocusIn: light(spot) };
}

export function goTo(spot: Spot): void {
  pointedAt.value = spot;
  // A copy, so that going to one spot twice counts twice.
  destination.value = { ...spot };
}
